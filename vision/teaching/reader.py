"""The reader, with a second opinion from the taught decks."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from vision.reader import Reader, Reading
from vision.reader.classifier import IS_INDEX, RANK, SUIT, WHOLE, confidence
from vision.reader.net import Floats, softmax
from vision.reader.pyramid import Pyramid
from vision.reader.reader import SURE, _distinct
from vision.teaching.backs import with_backs
from vision.teaching.faces import NO_INDEX, RANKS, SUITS, Faces, Likeness, Match
from vision.teaching.shelf import Shelf

RECOGNISED = 12
"""The logit that a taught card gets."""
EXACT_RANK, EXACT_PIP = 0.025, 0.008
"""Misfits so small that the classifier's opinion does not count."""
CLOSE = 0.04
"""The misfit up to which a taught card overrules a sure reading. Beyond it, the two are left in doubt."""
POSSIBLE, BEYOND_DOUBT = 0.15, 0.99
PLAIN, WITNESSES = 2, 9
"""Up to so many indices, with a logit above this, tell which deck is in a picture."""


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

    def _name(self, pyramid: Pyramid, spots: Floats) -> tuple[Floats, Floats]:
        spots, outputs = super()._name(pyramid, spots)
        decks = [deck.faces for deck in self._shelf.decks.values()]
        plain = np.flatnonzero(outputs[:, [IS_INDEX, WHOLE]].min(axis=1) > PLAIN).tolist()
        plain = [plain[row] for row in _distinct(spots[plain], 0.6)][:WITNESSES]

        @cache
        def match_of(faces: Faces, row: int) -> Match | None:
            return faces.match(pyramid, spots[row])

        def is_in_play(faces: Faces) -> bool:
            """One glyph may be alike in two decks by chance, but not most of those in a picture."""
            return 2 * sum(match_of(faces, row) is not None for row in plain) > len(plain) or not plain

        for row, (output, chance) in enumerate(zip(outputs, confidence(outputs), strict=True)):
            if output[IS_INDEX] < NO_INDEX:
                continue
            asked = [faces for faces in decks if chance < BEYOND_DOUBT or self._may_misread(faces, output)]
            matches = [
                (match, faces)
                for faces in asked
                if (match := match_of(faces, row)) and (match.rank.misfit < EXACT_RANK or is_in_play(faces))
            ]
            if not matches:
                continue
            match, faces = min(matches, key=lambda pair: pair[0].rank.misfit + pair[0].suit.misfit)
            if _is_believed(match, self._habits_with(faces), output):
                spots[row] = match.spot
                output[RANK] = _taught(match.rank, output[RANK])
                output[SUIT] = _taught(match.suit, output[SUIT])
                output[[IS_INDEX, WHOLE]] = RECOGNISED * (1 - match.rank.misfit)
        return spots, outputs

    def _habits_with(self, faces: Faces) -> Habits:
        if faces not in self._habits:
            outputs = self._classifier.look([*faces.crops]).reshape(SUITS, RANKS, -1)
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


def _taught(likeness: Likeness, logits: Floats) -> Floats:
    taught = np.zeros_like(logits)
    if likeness.misfit > CLOSE and softmax(logits).max() > SURE:
        taught[logits.argmax()] = RECOGNISED
    taught[likeness.number] = RECOGNISED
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
