"""Two opposite corners are one card, even where they are read as two."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from statistics import median

import numpy as np

from controller.rules import DECK
from vision.cameras import Pixels
from vision.reader import Index

TOLERANCE = 0.05
"""Of the diagonal. The far corner of the next card in a tight fan is further off than this."""


class Twins:
    def __init__(self) -> None:
        self._diagonals: deque[float] = deque(maxlen=15)

    def joined(self, indices: Sequence[Index]) -> list[Index]:
        """The indices, with one in place of any two that disagree from opposite corners of a card."""
        opposite = [pair for pair in combinations(indices, 2) if len(outline(*pair))]
        agreed = [pair for pair in opposite if pair[0].card == pair[1].card]
        self._diagonals.extend(_apart(*pair) for pair in agreed if pair[0].sure and pair[1].sure)
        taken, joined = {index for pair in agreed for index in pair}, list(indices)
        for pair in opposite if self._diagonals else ():
            if taken.isdisjoint(pair) and abs(_apart(*pair) / median(self._diagonals) - 1) < TOLERANCE:
                taken.update(pair)
                joined = [*(index for index in joined if index not in pair), _one_of(*pair)]
        return joined


def outline(one: Index, other: Index) -> Pixels:
    """The rectangle that has these indices in opposite corners, or nothing if they do not lie so."""
    start, end, down = complex(one.x, one.y), complex(other.x, other.y), complex(one.dx, one.dy)
    across, turn = (end - start) / down, complex(other.dx, other.dy) / down
    if abs(turn + 1) > 0.35 or not 2 < across.real < 14 or abs(across.imag) > 10:
        return np.empty((0, 2))
    corners = (start, start + across.real * down, end, end - across.real * down)
    return np.array([(corner.real, corner.imag) for corner in corners])


def _apart(one: Index, other: Index) -> float:
    return abs(complex(one.x - other.x, one.y - other.y))


def _one_of(one: Index, other: Index) -> Index:
    worse, better = sorted((one, other), key=lambda index: index.confidence)
    if better.sure and not worse.sure:
        return better
    odds = (one.odds + other.odds) / 2
    return replace(better, card=DECK[odds.argmax()], confidence=float(odds.max()), sure=False, odds=odds)
