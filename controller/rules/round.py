"""The rules of one round of betting. A round does as it is told, and says what is wrong with that."""

from __future__ import annotations

from collections.abc import Sequence

from controller.rules.answers import Action, Oddity, Option, Verb
from controller.rules.games import THIRD, HouseRules, Stakes


class Round:
    def __init__(
        self,
        street: int,
        stakes: Stakes,
        house: HouseRules,
        chips: dict[int, float],
        big_bet_seats: Sequence[int],
    ) -> None:
        """`chips` has each seat in the hand, clockwise, with the most that it can wager (inf if unknown)."""
        self.street, self.stakes, self.house, self.big_bet_seats = street, stakes, house, big_bet_seats
        self.chips = chips
        self.seats = list(chips)
        self.in_hand = list(chips)
        self.wagers = dict.fromkeys(chips, 0)
        self.with_chips = [seat for seat in chips if chips[seat]]
        self.queue = list(self.with_chips)
        """Who has yet to act, in turn."""
        self.first: int | None = None
        """The seat to open, when that is known."""
        self.forced: int | None = None
        """The seat that may not fold until it has brought in."""
        self.awaits_bring_in = street == THIRD
        self.size = stakes.limit(street)
        self.top = 0
        self.last_full = 0
        self.bets = 0
        self.capped = False
        self.acted: set[int] = set()
        """Who has acted since the last full wager, and so may not raise."""
        self.actions: list[Action] = []

    def open_at(self, seat: int) -> None:
        self.queue = self._clockwise(seat)
        self.first = self.turn
        self.forced = seat if self.awaits_bring_in else None

    @property
    def turn(self) -> int | None:
        """Who is to act; None when the round is over."""
        if not self.queue or len(self.in_hand) < 2:
            return None
        seat = self.queue[0]
        return seat if len(self.with_chips) > 1 or self.wagers[seat] < self.top else None

    @property
    def raises_left(self) -> int | None:
        heads_up = len(self.in_hand) == 2 and not self.capped
        cap = self.house.raises_heads_up if heads_up else self.house.raises
        return None if cap == "no_cap" else max(cap - max(self.bets - 1, 0), 0)

    def afford(self, seat: int, total: int) -> int:
        """As much of a total as the seat has chips for."""
        return total if total <= self.chips[seat] else int(self.chips[seat])

    def call_total(self, seat: int) -> int:
        return self.afford(seat, self.stakes.bring_in if self.awaits_bring_in else self.top)

    def full_wagers(self, seat: int) -> list[int]:
        """The totals that a seat may bet or raise to, the small one first."""
        totals = [self.last_full + self.size]
        if seat in self.big_bet_seats and self.size < self.stakes.big_bet:
            totals.append(self.last_full + self.stakes.big_bet)
        return totals

    def bar_to_raising(self, seat: int) -> Oddity | None:
        if self.raises_left == 0:
            return "capped"
        return "not_reopened" if seat in self.acted else None

    def options(self, seat: int) -> list[Option]:
        """What a seat may do once those before it have checked or called."""
        if self.turn is None or seat not in self.queue:
            return []
        total = self.call_total(seat)
        opens = self.awaits_bring_in and (self.first is None or seat == self.turn)
        options = [
            Option("bring_in", "bring_in", total)
            if opens
            else Option("call", "call" if total else "check", total)
        ]
        if not self.bar_to_raising(seat) and len(self.with_chips) > 1:
            totals = self.full_wagers(seat)
            if self.awaits_bring_in and not opens and self.stakes.bring_in == self.size:
                totals = [2 * self.size]
            for place, full in enumerate(totals):
                if (wager := self.afford(seat, full)) > total:
                    options.append(Option("bet", self._bet_verb(wager), wager, big=place > 0))
                    total = wager
        return options if opens and seat == self.forced else [*options, Option("fold", "fold", None)]

    def call(self, seat: int, *, implied: bool = False) -> None:
        """Checks, calls, or posts the bring-in if nobody has."""
        total = self.call_total(seat)
        if not self.awaits_bring_in:
            self._put(seat, "call" if total else "check", total, implied=implied)
            return
        self._put(seat, "bring_in", total, implied=implied)
        self.awaits_bring_in = False
        self.top = self.stakes.bring_in
        if self.top == self.size:
            self.last_full, self.bets = self.top, 1

    def fault_in_wager(self, seat: int, total: int) -> Oddity | None:
        if bar := self.bar_to_raising(seat):
            return bar
        totals = self.full_wagers(seat)
        if total == self.chips[seat]:
            return None if self.top < total <= totals[-1] else "wrong_size"
        return None if total in totals and total < self.chips[seat] else "wrong_size"

    def wager(self, seat: int, total: int, verb: Verb | None = None) -> None:
        """Bets or raises to `total`. An all-in that comes to no more than a call is one."""
        total = self.afford(seat, total)
        if total <= (self.stakes.bring_in if self.awaits_bring_in else self.top):
            self.call(seat)
            return
        verb = verb or self._bet_verb(total)
        if total - self.last_full > self.size and seat in self.big_bet_seats:
            self.size = self.stakes.big_bet
        if 2 * (total - self.last_full) >= self.size:
            self.last_full = total
            self.bets += 1
            self.acted.clear()
            self.capped |= len(self.in_hand) > 2 and self.bets > self.house.raises
        self.queue = self._clockwise(seat)
        self._put(seat, verb, total)
        self.awaits_bring_in = False
        self.top = total

    def fold(self, seat: int) -> None:
        if seat in self.with_chips:
            self.actions.append(Action(self.street, seat, "fold", self.wagers[seat]))
        self.in_hand.remove(seat)
        self.sit_out(seat)

    def sit_out(self, seat: int) -> None:
        """The seat acts no more."""
        if seat in self.with_chips:
            self.with_chips.remove(seat)
        if seat in self.queue:
            self.queue.remove(seat)

    def reopen_after(self, seat: int) -> list[int]:
        """Gives everyone with chips another turn. Returns those who had already had theirs."""
        waiting, self.queue = self.queue, self._clockwise(seat)
        self.acted.clear()
        return [other for other in self.queue if other not in waiting]

    def _put(self, seat: int, verb: Verb, total: int, *, implied: bool = False) -> None:
        all_in = total == self.chips[seat]
        self.actions.append(Action(self.street, seat, verb, total, all_in, implied))
        self.wagers[seat] = total
        self.acted.add(seat)
        self.queue.remove(seat)
        if all_in:
            self.with_chips.remove(seat)

    def _clockwise(self, first: int) -> list[int]:
        """The seats with chips, from this one or else the next."""
        place = self.seats.index(first)
        seats = self.seats[place:] + self.seats[:place]
        return (
            seats
            if len(seats) == len(self.with_chips)
            else [seat for seat in seats if seat in self.with_chips]
        )

    def _bet_verb(self, total: int) -> Verb:
        if self.street == THIRD and not self.bets:
            return "complete" if total <= self.size else "raise"
        if not self.top:
            return "bet"
        return "complete" if self.top > self.last_full and total == self.last_full + self.size else "raise"
