"""The face-down cards in one zone, and when more came."""

from math import inf

from controller.table.sighting import Cell

SLIVER = 0.15
"""The least part of a card that counts as something new."""
EDGE = 0.04
"""All that may show of a back which is dealt on top of others."""


class Backs:
    def __init__(self) -> None:
        self.cells: frozenset[Cell] = frozenset()
        """With those last seen where something now covers them."""
        self.since = inf
        """When they first came to a zone that was clear of cards."""
        self.seen_at = -inf
        self.new_at = -inf
        """When a back last showed where none had. Nudging them does that too."""
        self.grew_at = -inf
        """When they last came to cover more of the table."""
        self.heaped_at = -inf
        """When something last came down on them and left them changed, as cards thrown on the muck do."""

    def __len__(self) -> int:
        return len(self.cells)

    def see(
        self, cells: frozenset[Cell], now: float, card_area: float, *, dealt: bool, disturbed: bool
    ) -> None:
        """Nothing was `dealt` if faces left or were turned down. `disturbed` backs were just covered."""
        before, self.cells = self.cells, cells
        sliver, edge = SLIVER * card_area, EDGE * card_area
        if max(len(cells), len(before)) >= 2 * sliver:
            self.seen_at = now
        if len(cells) < 2 * sliver:
            self.since = inf
            return
        if not dealt or len(cells) < len(before) - sliver:
            return
        fresh = len(cells - before)
        if len(before) < 2 * sliver:
            self.since = now
        if fresh >= edge:
            self.new_at = now
        if grown := len(cells) - len(before) >= 1.5 * edge:
            self.grew_at = now
        if grown or fresh >= sliver or (disturbed and fresh):
            self.heaped_at = now
