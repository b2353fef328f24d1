"""What the events say happened, gathered by seat and street. Nothing here weighs the betting."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from controller.rules.answers import Problem
from controller.rules.cards import UNKNOWN, Card
from controller.rules.events import Act, End, Fold, Mishap, Muck, Overrule, Show, Start
from controller.rules.games import SEATS, SEVENTH, STREETS, THIRD
from controller.rules.holding import LAST, Holding

Entry = tuple[int, Act | Fold | Show | Muck]
"""Evidence about the betting, with its index among the events."""


class Count(NamedTuple):
    """A pot as the dealer counted it."""

    amount: int
    event: int
    pots: int
    """How many pots there were at the time."""


class Felt:
    def __init__(self, start: Start) -> None:
        self.game, self.stakes, self.house = start.game, start.stakes, start.house
        self.players = {player.seat: player for player in start.players}
        self.strict = bool(start.players) and all(player.stack is not None for player in start.players)
        self.problems: list[Problem] = []
        self.mishaps: list[Mishap] = []
        self.void = False
        self.end: End | None = None
        self.gather_the_deck()

    def gather_the_deck(self) -> None:
        self.holdings = {seat: Holding() for seat in self.players}
        self.middle = Holding()
        """Holds the shared card, in its last place."""
        self.live = list(self.players)
        self.left: dict[int, int] = {}
        """The street on which each seat folded or mucked, in the order that they did."""
        self.mucked: list[int] = []
        self.set_aside = 0
        self.begun: dict[int, int] = {}
        """The event that began each street."""
        self.latest = THIRD
        self.seventh_seen = False
        """Seventh street was seen as it was dealt, so bets entered before it were made on sixth."""
        self.entries: dict[int, list[Entry]] = {street: [] for street in STREETS}
        self.brings_in: int | None = None
        """The wrong seat, whose bring-in was left to stand."""
        self.counts: dict[int, Count] = {}
        self.overrules: list[Overrule] = []
        self.last_card = self.last_wager = self.first_show = 0
        """Indices of events, which tell whether a count is out of date."""
        self.last_all_in: dict[int, int] = {}
        """The same for each street's last all-in with an amount."""

    @property
    def street(self) -> int:
        """The last street that every live seat has been dealt."""
        if len(self.players) < 2:
            return 0
        return min([self.holdings[seat].street for seat in self.live])

    @property
    def shared(self) -> Card | None:
        return self.middle.cards[LAST] if self.middle.street else None

    def clockwise(self, first: int) -> list[int]:
        return sorted(self.players, key=lambda seat: (seat - first) % len(SEATS))

    def duplicates(self) -> Iterator[Problem]:
        holdings = {**self.holdings, 0: self.middle}
        known = [card for holding in holdings.values() for card in holding.cards if card is not UNKNOWN]
        if len(set(known)) == len(known):
            return
        named = [
            (origin, holding.cards[place], seat)
            for seat, holding in holdings.items()
            for place, origin in holding.origins.items()
        ]
        seen = set()
        for origin, card, seat in sorted(named):
            if card in seen and card is not UNKNOWN:
                yield Problem(origin, "duplicate_card", seat or None, card=card)
            seen.add(card)

    def order_from(self, first: int) -> None:
        self.players = {seat: self.players[seat] for seat in self.clockwise(first)}
        self.live = [seat for seat in self.players if seat not in self.left]

    def begin(self, index: int, street: int) -> None:
        for reached in range(self.latest, street + 1):
            self.begun.setdefault(reached, index)
        self.latest = street

    def reach_seventh(self, index: int) -> None:
        self.begin(index, SEVENTH)
        for seat in self.live:
            self.holdings[seat].reach(SEVENTH)

    def leave(self, seat: int, street: int) -> None:
        self.left[seat] = street
        self.live = [other for other in self.live if other != seat]

    def forget_fold(self, seat: int) -> None:
        entries = self.entries[self.left[seat]]
        entries[:] = [entry for entry in entries if entry[1].seat != seat or entry[1].kind != "fold"]

    def deal_out(self, seat: int) -> None:
        """As if the seat had never been in the hand."""
        del self.players[seat], self.holdings[seat]
        self.left.pop(seat, None)
        for entries in self.entries.values():
            entries[:] = [entry for entry in entries if entry[1].seat != seat]
        self.overrules = [given for given in self.overrules if seat not in (*given.high, *given.low)]
        if self.players and len(self.left) == len(self.players):
            # The last to leave had already won.
            self.forget_fold(next(reversed(self.left)))
            self.left.popitem()
        self.live = [other for other in self.players if other not in self.left]
        self.mucked = [other for other in self.mucked if other in self.left]
