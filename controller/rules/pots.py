"""The main pot and the side pots: who is in each, and how much it holds as far as anyone knows."""

from __future__ import annotations

from math import inf

from controller.rules.answers import Certainty, Pot
from controller.rules.betting import Betting
from controller.rules.felt import Count
from controller.rules.games import SEVENTH


class Pots:
    def __init__(self, betting: Betting) -> None:
        self.betting, self.felt = betting, betting.felt
        dead = betting.antes if self.felt.stakes.dealer_antes else {}
        self.dead_money = sum(dead.values())
        self.staked = {seat: paid - dead.get(seat, 0) for seat, paid in betting.paid.items()}
        self.returned = self._return_unmatched()
        self.certainty: Certainty = "not_counted"
        if betting.counted:
            self.certainty = "at_least" if betting.implied else "exact"
        self.counts = self._standing_counts() if self.felt.counts else {}
        self.reckoned = self._by_order() if betting.uncounted_all_in else self._by_amount()
        """The pots by the betting alone."""
        self.pots = tuple(self._as_counted(number, pot) for number, pot in enumerate(self.reckoned))

    @property
    def add_up(self) -> bool:
        """Whether the betting accounts for exactly what is in every pot."""
        return self.betting.counted and all(
            pot.certainty == "exact" and pot.amount == reckoned.amount
            for pot, reckoned in zip(self.pots, self.reckoned, strict=True)
        )

    def _return_unmatched(self) -> dict[int, int]:
        if len(self.staked) < 2 or self.betting.round.turn or not self.betting.counted:
            return {}
        *_, second, most = sorted(self.staked, key=self.staked.__getitem__)
        unmatched = self.staked[most] - self.staked[second]
        self.staked[most] -= unmatched
        return {most: unmatched} if unmatched else {}

    def _by_amount(self) -> list[Pot]:
        all_in = self.betting.all_in
        levels: list[float] = [*sorted({self.staked[seat] for seat in all_in}), inf]
        pots: list[Pot] = []
        floor: float = 0
        for level in levels:
            amount = int(
                sum([min(staked, level) - floor for staked in self.staked.values() if staked > floor])
            )
            seats = [seat for seat, staked in self.staked.items() if seat not in all_in or staked >= level]
            # Unless every action is known, there may be a side pot that no known bet has filled.
            unfilled = self.certainty != "exact" and level == inf and pots and self._has_side_pot(len(pots))
            if amount or unfilled or not pots:
                amount += 0 if pots else self.dead_money
                known = None if self.certainty == "not_counted" else amount
                pots.append(Pot(self._contenders(seats), known, self.certainty))
            floor = level
        return pots

    def _by_order(self) -> list[Pot]:
        """With the amounts unknown, whoever went all-in first has the least in the pot."""
        seats = list(self.felt.players)
        pots: list[Pot] = []
        for shortest in self.betting.all_in:
            stayed = sum(self._stayed(seat, self.betting.all_in[shortest]) for seat in seats)
            if not pots or stayed > 1 or self._was_counted(len(pots)):
                pots.append(Pot(self._contenders(seats)))
            seats.remove(shortest)
        return [*pots, Pot(self._contenders(seats))] if self._has_side_pot(len(pots)) else pots

    def _has_side_pot(self, number: int) -> bool:
        """Whether those who are not all-in have a pot to themselves, which would have this number."""
        all_in = self.betting.all_in
        others = [seat for seat in self.felt.players if seat not in all_in]
        stayed = sum(self._stayed(seat, max(all_in.values())) for seat in others)
        return stayed > 1 or (bool(others) and self._was_counted(number))

    def _stayed(self, seat: int, street: int) -> bool:
        felt = self.felt
        return seat in felt.mucked or seat in self.betting.all_in or felt.left.get(seat, SEVENTH + 1) > street

    def _contenders(self, seats: list[int]) -> tuple[int, ...]:
        """Those still live, or else the last to leave."""
        live = [seat for seat in seats if seat not in self.felt.left]
        return tuple(live or [seat for seat in self.felt.left if seat in seats][-1:])

    def _standing_counts(self) -> dict[int, Count]:
        """The dealer's counts, less those of pots that an all-in, or its undoing, has since cut anew."""
        streets = list(self.betting.all_in.values())
        # A second all-in on one street may be the shorter.
        cut = max(
            [at for street, at in self.felt.last_all_in.items() if streets.count(street) > 1], default=0
        )
        return {
            number: count
            for number, count in self.felt.counts.items()
            if count.event > cut and count.pots <= len(streets) + 1
        }

    def _was_counted(self, number: int) -> bool:
        """A side pot that the dealer has found chips in is there, whatever the betting says."""
        return number in self.counts and self.counts[number].amount > 0

    def _as_counted(self, number: int, pot: Pot) -> Pot:
        """The dealer's count is exact until more may have gone into that pot."""
        felt, count = self.felt, self.counts.get(number)
        if count is None:
            return pot
        was_open = number == count.pots - 1
        if was_open and count.pots < len(self.reckoned):
            return pot  # An all-in has divided it since.
        played_on = felt.last_wager > count.event or (
            felt.last_card > count.event and not self.betting.run_out
        )
        reckoned = pot.amount or 0
        if was_open and played_on:
            return pot if reckoned >= count.amount else Pot(pot.seats, count.amount, "at_least")
        # Calls that were still to come when it was counted.
        grown = reckoned > count.amount and (played_on or (was_open and felt.first_show > count.event))
        return pot if grown else Pot(pot.seats, count.amount, "exact")
