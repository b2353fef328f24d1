"""The reader, with a second opinion from the taught decks."""

from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from vision.reader import Reader, Reading
from vision.reader.classifier import IS_INDEX, RANK, SUIT, WHOLE, confidence
from vision.reader.net import Floats, softmax
from vision.reader.pyramid import Pyramid
from vision.reader.reader import SURE
from vision.teaching.backs import with_backs
from vision.teaching.faces import CLEAR_LEAD, NO_INDEX, RANKS, SUITS, Faces, Likeness, Match
from vision.teaching.shelf import Shelf
from vision.teaching.witnesses import Witnesses

RECOGNISED, RIVAL = 12, 11.8
"""The logits of a taught card, and of another that it may well be."""
EXACT_RANK, EXACT_PIP = 0.025, 0.008
"""Misfits so small that the classifier's opinion does not count."""
CLOSE = 0.04
"""The misfit up to which a card overrules the classifier, if its deck is seen in other cards too."""
POSSIBLE, BEYOND_DOUBT = 0.15, 0.99


class Habits(NamedTuple):
    """How today's classifier reads a deck's taught crops: whether it may take a row for a column."""

    ranks: NDArray[np.bool_]
    suits: NDArray[np.bool_]


class TaughtReader(Reader):
    """What is not in a taught deck's print is left to the nets. No deck has to be chosen."""

    def __init__(self, shelf: Shelf) -> None:
        super().__init__()
        self._shelf = shelf
        self._habits: WeakKeyDictionary[Faces, Habits] = WeakKeyDictionary()

    def read(self, image: MatLike) -> Reading:
        reading = super().read(image)
        if not (taught := [back for deck in self._shelf.decks.values() for back in deck.backs]):
            return reading
        faces, backs = with_backs(taught, image, reading)
        return replace(reading, faces=faces, backs=backs)

    def classify(self, pyramid: Pyramid, spots: Floats) -> tuple[Floats, Floats]:
        spots, outputs = super().classify(pyramid, spots)
        decks = [deck.faces for deck in self._shelf.decks.values()]
        if not decks:
            return spots, outputs
        witnesses = Witnesses(pyramid, spots, outputs)
        for row, (output, chance) in enumerate(zip(outputs, confidence(outputs), strict=True)):
            settled = chance > BEYOND_DOUBT and not any(self._may_misread(faces, output) for faces in decks)
            if settled or output[IS_INDEX] < NO_INDEX:
                continue
            matches = [
                match
                for faces in decks
                if (match := witnesses.match(faces, row))
                and _is_believed(match, self._habits_with(faces), output)
                and witnesses.allow(faces, row)
            ]
            if matches:
                matches.sort(key=lambda match: match.rank.misfit + match.suit.misfit)
                close = CLOSE if witnesses.others(row) else EXACT_RANK
                spots[row] = matches[0].spot
                output[RANK] = _taught([match.rank for match in matches], output[RANK], close)
                output[SUIT] = _taught([match.suit for match in matches], output[SUIT], close)
                output[[IS_INDEX, WHOLE]] = RECOGNISED * (1 - matches[0].rank.misfit)
        return spots, outputs

    def _habits_with(self, faces: Faces) -> Habits:
        if faces not in self._habits:
            outputs = self.classifier.look([*faces.crops]).reshape(SUITS, RANKS, -1)
            ranks, suits = softmax(outputs[..., RANK]), softmax(outputs[..., SUIT])
            self._habits[faces] = Habits(ranks.max(axis=0) > POSSIBLE, suits.max(axis=1) > POSSIBLE)
        return self._habits[faces]

    def _may_misread(self, faces: Faces, output: Floats) -> bool:
        """Whether this is what the classifier calls some other card of the deck."""
        said = output[RANK].argmax(), output[SUIT].argmax()
        return any(
            np.delete(taken_for[:, number], number).any()
            for taken_for, number in zip(self._habits_with(faces), said, strict=True)
        )


def _taught(likenesses: list[Likeness], logits: Floats, close: float) -> Floats:
    """Logits for the first. A deck that fits nearly as well may leave a doubt, as may the classifier."""
    best, taught = likenesses[0], np.zeros_like(logits)
    taught[[other.number for other in likenesses if other.misfit < CLEAR_LEAD * best.misfit]] = RIVAL
    if best.misfit > close and softmax(logits).max() > 0.5:
        taught[logits.argmax()] = RIVAL
    taught[best.number] = RECOGNISED
    return taught


def _is_believed(match: Match, habits: Habits, output: Floats) -> bool:
    """Another deck's B may pass for this one's 8, so a fit short of exact needs the classifier's support."""
    return (
        (output[[IS_INDEX, WHOLE]].min() > 0 or match.rank.misfit < EXACT_RANK)
        and _is_borne_out(match.rank, output[RANK], habits.ranks, EXACT_RANK)
        and _is_borne_out(match.suit, output[SUIT], habits.suits, EXACT_PIP)
    )


def _is_borne_out(likeness: Likeness, logits: Floats, taken_for: NDArray[np.bool_], exact: float) -> bool:
    chance = softmax(logits)[likeness.number]
    supported = likeness.misfit < exact or chance > POSSIBLE or taken_for[likeness.number, logits.argmax()]
    return bool(chance > SURE or (likeness.clear and supported))
