"""Several looks at one corner index, weighed together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import hypot

import numpy as np

from controller.rules import DECK, UNKNOWN
from controller.table.sighting import Cell, SeenCard
from vision.reader import Index
from vision.reader.reader import SURE

LIKELY = 0.99
"""A doubtful card's readings cover this much of the odds."""
MOST_READINGS = 8
AGREED = 0.75
"""The confidence that will do when three looks all name the same card."""


@dataclass(frozen=True, eq=False)
class Corner:
    looks: tuple[Index, ...]
    """In the frame's pixels, with nothing moved in between."""

    def is_at(self, index: Index) -> bool:
        here = self.looks[0]
        return hypot(here.x - index.x, here.y - index.y) < 0.6 * hypot(here.dx, here.dy)

    @property
    def verdict(self) -> Index:
        if len(self.looks) == 1:
            return self.looks[0]
        weights = [look.confidence for look in self.looks]
        odds = np.average([look.odds for look in self.looks], axis=0, weights=weights).astype(np.float32)
        card = DECK[odds.argmax()]
        confidence = sum(look.confidence for look in self.looks if look.card == card) / len(self.looks)
        unanimous = all(look.card == card for look in self.looks)
        sure = unanimous and (max(weights) >= SURE or (len(weights) > 2 and confidence >= AGREED))
        confidence = max(confidence, SURE) if sure else confidence
        return replace(self.looks[0], card=card, confidence=confidence, sure=sure, odds=odds)


def with_looks(corners: Sequence[Corner], indices: Sequence[Index]) -> list[Corner]:
    """The corners after one more look at the same things."""
    looked = [Corner((*corner.looks, *filter(corner.is_at, indices))) for corner in corners]
    return looked + [Corner((index,)) for index in indices if not any(c.is_at(index) for c in corners)]


def seen_card(index: Index, place: Cell) -> SeenCard:
    if index.sure:
        return SeenCard(index.card, place)
    order = np.argsort(-index.odds)
    needed = max(int(np.searchsorted(index.odds[order].cumsum(), LIKELY)) + 1, 2)
    if needed > MOST_READINGS:
        return SeenCard(UNKNOWN, place, sure=False)
    return SeenCard(DECK[order[0]], place, sure=False, readings=tuple(DECK[n] for n in order[1:needed]))
