"""Whether a seat's up cards are there, hidden or gone."""

from math import dist, inf, sqrt

from controller.table.follower.spot import Spot
from controller.table.sighting import Cell

BARED = 0.7
"""How much of its place must show felt or backs before a board is gone."""
DIAGONAL = 1.5
"""Of a card, in card widths. A white thing further than this from every index is no part of a board."""


class Board:
    def __init__(self) -> None:
        self.place: frozenset[Cell] = frozenset()
        """Where it lay when it was last seen."""
        self.seen_since = inf
        self.seen_at = -inf
        self.hidden_since = inf
        self.gone_since = inf
        """Once gone, it stays so until one of its cards is seen again, whatever else is put there."""
        self.turned_down_at = inf
        self.was_gone = False
        self._placed_at = -inf
        self._backs: frozenset[Cell] = frozenset()

    @property
    def is_seen(self) -> bool:
        return self.seen_since < inf

    @property
    def is_gone(self) -> bool:
        return self.gone_since < inf

    def follow(self, seat: int, spot: Spot, now: float, card_area: float) -> None:
        sighting = spot.sighting
        if sighting is None:
            return
        if own := [lying.seen.place for lying in spot.visible if lying.owner == seat]:
            if self._placed_at != spot.changed_at:
                reach = DIAGONAL * sqrt(card_area)
                self.place = frozenset(c for c in spot.faces if any(dist(c, at) < reach for at in own))
                self._backs, self._placed_at = spot.backs.cells, spot.changed_at
            self.seen_since, self.seen_at = min(self.seen_since, now), now
            self.hidden_since = self.gone_since = self.turned_down_at = inf
            return
        self.seen_since, self.seen_at = inf, now if self.is_seen else self.seen_at
        if not self.place:
            return
        bared = len(self.place - sighting.faces - sighting.covered) >= BARED * len(self.place)
        # Faces that cannot be read may be the board itself, moved under glare.
        unreadable = len(sighting.faces) >= card_area / 2 and not sighting.cards
        if bared and not unreadable:
            self.leave(now)
            if len((sighting.backs - self._backs) & self.place) >= card_area / 2:
                self.turned_down_at = min(self.turned_down_at, now)
        elif not self.is_gone:
            self.hidden_since = min(self.hidden_since, now)

    def leave(self, now: float) -> None:
        self.gone_since, self.hidden_since, self.was_gone = min(self.gone_since, now), inf, True
