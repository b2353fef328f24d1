"""What the events say happened, gathered by seat and street. Nothing here weighs the betting."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from controller.rules import events as e
from controller.rules.answers import Oddity, Problem
from controller.rules.cards import UNKNOWN, Card
from controller.rules.games import SEATS, SEVENTH, SIXTH, STREETS, THIRD
from controller.rules.holding import HOLE, LAST, Holding

Entry = tuple[int, e.Act | e.Fold | e.Show | e.Muck]
"""Evidence about the betting, with its index among the events."""


class Count(NamedTuple):
    amount: int
    event: int
    pots: int
    """How many pots there were when it was counted."""


class Felt:
    def __init__(self, start: e.Start) -> None:
        self.game, self.stakes, self.house = start.game, start.stakes, start.house
        self.players = {player.seat: player for player in start.players}
        self.strict = bool(start.players) and all(player.stack is not None for player in start.players)
        self.problems: list[Problem] = []
        self.mishaps: list[e.Mishap] = []
        self.void = False
        self.end: e.End | None = None
        self._gather_the_deck()

    def _gather_the_deck(self) -> None:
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
        """The start of seventh street was seen as it happened, so earlier bets were made on sixth."""
        self.entries: dict[int, list[Entry]] = {street: [] for street in STREETS}
        self.brings_in: int | None = None
        self.counts: dict[int, Count] = {}
        self.overrules: list[e.Overrule] = []
        self.last_card = self.last_wager = self.first_show = 0

    @property
    def street(self) -> int:
        if len(self.players) < 2:
            return 0
        return min([self.holdings[seat].street for seat in self.live], default=0)

    @property
    def shared(self) -> Card | None:
        return self.middle.cards[LAST] if self.middle.street else None

    def clockwise(self, first: int) -> list[int]:
        return sorted(self.players, key=lambda seat: (seat - first) % len(SEATS))

    def duplicates(self) -> Iterator[Problem]:
        named = [
            (origin, holding.cards[place], seat or None)
            for seat, holding in (*self.holdings.items(), (0, self.middle))
            for place, origin in holding.origins.items()
        ]
        seen = set()
        for origin, card, seat in sorted(named, key=lambda entry: entry[0]):
            if card in seen and card is not UNKNOWN:
                yield Problem(origin, "duplicate_card", seat, card=card)
            seen.add(card)

    def apply(self, index: int, event: Any) -> None:
        """Each kind of event has a method of the same name, which may answer with an oddity."""
        seat = getattr(event, "seat", None)
        oddity: Oddity | None
        if self.end and event.kind not in ("overrule", "correct"):
            oddity = "hand_over"
        elif seat is not None and seat not in self.players:
            oddity = "no_such_seat"
        else:
            oddity = getattr(self, "_" + event.kind)(index, event)
        if oddity:
            self.problems.append(Problem(index, oddity, seat))

    def _start(self, index: int, event: e.Start) -> Oddity:
        return "no_such_event"

    def _end(self, index: int, event: e.End) -> None:
        self.end = event
        self.overrules = []

    def _dealt_in(self, index: int, event: e.DealtIn) -> Oddity | None:
        seat = event.player.seat
        if seat not in SEATS:
            return "no_such_seat"
        self.players[seat] = event.player
        self.holdings.setdefault(seat, Holding())
        self._order_from(next(iter(self.players)))
        return None

    def _dealt_out(self, index: int, event: e.DealtOut) -> None:
        del self.players[event.seat], self.holdings[event.seat]
        self.left.pop(event.seat, None)
        self.live = [seat for seat in self.live if seat != event.seat]
        self.mucked = [seat for seat in self.mucked if seat != event.seat]
        for entries in self.entries.values():
            entries[:] = [entry for entry in entries if entry[1].seat != event.seat]
        if self.left and not self.live:
            self._return(next(reversed(self.left)))

    def _return(self, seat: int) -> None:
        """The last to leave did not: nobody else was in the hand."""
        self._drop_fold(seat)
        self.mucked = [other for other in self.mucked if other != seat]
        self.live = [seat]

    def _dealt_first(self, index: int, event: e.DealtFirst) -> None:
        self._order_from(event.seat)

    def _order_from(self, first: int) -> None:
        self.players = {seat: self.players[seat] for seat in self.clockwise(first)}
        self.live = [seat for seat in self.players if seat not in self.left]

    def _begin(self, index: int, street: int) -> None:
        if street not in self.begun:
            for skipped in range(THIRD, street + 1):
                self.begun.setdefault(skipped, index)
            self.latest = street

    def _next_card(self, index: int, seat: int, street: int) -> Oddity | None:
        """Takes the deal to this seat's card, and says what is odd about that."""
        if seat in self.left:
            return "not_in_hand"
        oddity: Oddity | None = None
        if len(self.live) < 2 and self.left:
            oddity = "hand_over"
        elif self.strict and street > self.latest and self.street < street - 1:
            oddity = "early_card"
        self._begin(index, street)
        self.last_card = index
        self.seventh_seen |= street == SEVENTH
        return oddity

    def _deal(self, index: int, event: e.Deal) -> Oddity | None:
        holding, place = self.holdings[event.seat], event.street - 1
        if event.street not in STREETS or (place == LAST and holding.shares_last):
            return "extra_card"
        oddity = self._next_card(index, event.seat, event.street) if event.street > holding.street else None
        holding.reach(event.street)
        holding.name(place, event.card, event.readings, index, sure=event.by != "camera")
        holding.turn_up(place)
        return oddity

    def _deal_down(self, index: int, event: e.DealDown) -> Oddity | None:
        holding = self.holdings[event.seat]
        if event.street == THIRD and len(event.cards) <= len(HOLE):
            places: tuple[int, ...] = HOLE
        elif event.street == SEVENTH and len(event.cards) <= 1 and holding.street < SEVENTH:
            places = (LAST,)
        else:
            return "extra_card"
        oddity = self._next_card(index, event.seat, event.street)
        if event.street == SEVENTH:
            holding.reach(SEVENTH)
        for place, card in zip(places, event.cards, strict=False):
            if card is not UNKNOWN:
                holding.name(place, card, (), index, sure=True)
        return oddity

    def _deal_seventh(self, index: int, event: e.DealSeventh) -> None:
        if SEVENTH not in self.begun:
            self.last_card = index
            # A person may say so only after its first bet.
            self.seventh_seen = event.by == "camera"
        self._reach_seventh(index)

    def _reach_seventh(self, index: int) -> None:
        self._begin(index, SEVENTH)
        for seat in self.live:
            self.holdings[seat].reach(SEVENTH)

    def _deal_shared(self, index: int, event: e.DealShared) -> Oddity | None:
        if self.strict and SEVENTH in self.begun:
            return "extra_card"
        oddity = self._next_card(index, self.live[0], SEVENTH) if self.live and not self.shared else None
        self._reach_seventh(index)
        self.middle.reach(SEVENTH)
        self.middle.name(LAST, event.card, event.readings, index, sure=event.by != "camera")
        for seat in self.live:
            holding = self.holdings[seat]
            # A seat that was dealt a seventh card of its own keeps it, unless it is this very card.
            if holding.cards[LAST] in (UNKNOWN, event.card):
                holding.forget(SEVENTH)
                holding.street, holding.shares_last = SEVENTH, True
        return oddity

    def _act(self, index: int, event: e.Act) -> Oddity | None:
        street = event.street or self.latest
        if street not in STREETS or (event.amount or 0) < 0:
            return "no_betting"
        if self.strict and (oddity := self._cannot_act(event.seat)):
            return oddity
        self.entries[street].append((index, event))
        if event.move != "all_in" or event.amount is not None:
            self.last_wager = index
        return None

    def _cannot_act(self, seat: int) -> Oddity | None:
        if seat in self.left:
            return "not_in_hand"
        if len(self.live) < 2:
            return "hand_over"
        return "early_action" if self.street < self.latest else None

    def _fold(self, index: int, event: e.Fold) -> Oddity | None:
        seat = event.seat
        street = event.street or max(self.holdings[seat].street, THIRD)
        if street not in STREETS:
            return "no_betting"
        if self.strict and (oddity := self._cannot_act(seat)):
            return oddity
        if seat in self.left:
            # A tap says more than the camera did: when, and in whose turn.
            if event.by == "camera" or seat in self.mucked:
                return None
            street = min(street, self.left[seat])
            self._drop_entries(seat)
        elif not self._may_leave(event):
            return None
        self._leave(seat, min(street, self.latest))
        self.entries[self.left[seat]].append((index, event))
        return None

    def _muck(self, index: int, event: e.Muck) -> None:
        if event.seat in self.left or not self._may_leave(event):
            return
        if not self.strict and self.street == SIXTH:
            self._reach_seventh(index)
        self._note_show(index, event)
        self._leave(event.seat, self.latest)
        self.mucked.append(event.seat)

    def _may_leave(self, event: e.Fold | e.Muck) -> bool:
        """The last hand left has won, and a tabled hand that the camera loses has only been swept."""
        return len(self.live) > 1 and not (event.by == "camera" and self.holdings[event.seat].is_tabled)

    def _leave(self, seat: int, street: int) -> None:
        self.left[seat] = street
        self.live = [other for other in self.live if other != seat]

    def _drop_entries(self, seat: int) -> None:
        entries = self.entries[self.left[seat]]
        entries[:] = [entry for entry in entries if entry[1].seat != seat or entry[1].kind != "fold"]

    def _drop_fold(self, seat: int) -> None:
        self._drop_entries(seat)
        del self.left[seat]

    def _show(self, index: int, event: e.Show) -> Oddity | None:
        holding = self.holdings[event.seat]
        if event.seat in self.left:
            return None if self.strict else "not_in_hand"
        if not self.strict and holding.reveals_seventh(event.cards):
            self._reach_seventh(index)
        self._note_show(index, event)
        for card in sorted({card for card in event.cards if event.cards.count(card) > 1} - {UNKNOWN}):
            self.problems.append(Problem(index, "duplicate_card", event.seat, card=card))
        fits = holding.show(event, self.shared, index)
        return None if fits or event.by == "camera" else "wrong_cards_shown"

    def _note_show(self, index: int, event: e.Show | e.Muck) -> None:
        self.first_show = self.first_show or index
        if self.strict:
            self.entries[self.latest].append((index, event))

    def _count_pots(self, index: int, event: e.CountPots) -> Oddity | None:
        if any(amount is not None and amount < 0 for amount in event.amounts):
            return "wrong_size"
        for pot, amount in enumerate(event.amounts):
            if amount is not None:
                self.counts[pot] = Count(amount, index, len(event.amounts))
        return None

    def _correct(self, index: int, event: e.Correct) -> Oddity | None:
        holding, place = (
            (self.middle, LAST) if event.seat is None else (self.holdings[event.seat], event.place)
        )
        if not 0 <= place < len(holding.own):
            return "no_such_card"
        holding.name(place, event.card, (), index, sure=True)
        if holding.is_up(place):
            holding.turn_up(place)
        return None

    def _change_game(self, index: int, event: e.ChangeGame) -> None:
        self.game = event.game

    def _overrule(self, index: int, event: e.Overrule) -> Oddity | None:
        named = {*event.high, *event.low}
        if not named or not named <= self.players.keys():
            return "no_such_seat"
        self.overrules.append(event)
        return None

    def _mishap(self, index: int, event: e.Mishap) -> None:
        self.mishaps.append(event)
        if event.what == "identical_cards":
            self.void = True
        elif event.what == "misdeal":
            self._gather_the_deck()
        elif event.what == "early_street":
            self._set_street_aside()
        elif event.what == "out_of_turn":
            self._take_back(event.seat)
        elif event.what == "wrong_bring_in":
            self.brings_in = event.seat
        elif event.what == "both_hole_cards_up" and event.seat:
            self.set_aside += max(self.holdings[event.seat].street, len(HOLE))
            self._dealt_out(index, e.DealtOut(event.seat))

    def _take_back(self, seat: int | None) -> None:
        entries = self.entries[self.latest]
        if acts := [entry for entry in entries if entry[1].kind == "act" and seat in (None, entry[1].seat)]:
            entries.remove(acts[-1])

    def _set_street_aside(self) -> None:
        street = self.latest
        if street == THIRD:
            return
        self.set_aside += bool(self.shared)
        self.middle = Holding()
        for holding in self.holdings.values():
            if holding.street == street:
                self.set_aside += not holding.shares_last
                holding.forget(street)
        # Whatever was entered since belongs to the betting that was unfinished.
        self.entries[street - 1] += self.entries[street]
        self.entries[street] = []
        self.left = {seat: min(when, street - 1) for seat, when in self.left.items()}
        del self.begun[street]
        self.latest, self.seventh_seen = street - 1, False
