"""The main pot and the side pots: who is in each, and how much it holds as far as anyone knows."""

from __future__ import annotations

from dataclasses import replace
from math import inf

from controller.rules.answers import Certainty, Pot
from controller.rules.betting import Betting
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
            amount = int(sum(min(staked, level) - min(staked, floor) for staked in self.staked.values()))
            seats = [seat for seat, staked in self.staked.items() if seat not in all_in or staked >= level]
            # Unless every action is known, there may be a side pot that no known bet has filled.
            if amount or not pots or (self.certainty != "exact" and level == inf and self._has_side_pot()):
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
            if not pots or sum(self._stayed(seat, self.betting.all_in[shortest]) for seat in seats) > 1:
                pots.append(Pot(self._contenders(seats)))
            seats.remove(shortest)
        return [*pots, Pot(self._contenders(seats))] if self._has_side_pot() else pots

    def _has_side_pot(self) -> bool:
        all_in = self.betting.all_in
        street = max(all_in.values())
        return sum(self._stayed(seat, street) for seat in self.felt.players if seat not in all_in) > 1

    def _stayed(self, seat: int, street: int) -> bool:
        felt = self.felt
        return seat in felt.mucked or seat in self.betting.all_in or felt.left.get(seat, SEVENTH + 1) > street

    def _contenders(self, seats: list[int]) -> tuple[int, ...]:
        """Those still live, or else the last to leave."""
        live = [seat for seat in seats if seat not in self.felt.left]
        return tuple(live or [seat for seat in self.felt.left if seat in seats][-1:])

    def _as_counted(self, number: int, pot: Pot) -> Pot:
        """The dealer's count is exact until more may have gone into that pot."""
        felt = self.felt
        count = felt.counts.get(number)
        if count is None or number == count.pots - 1 < len(self.reckoned) - 1:
            return pot
        reckoned = pot.amount or 0
        grown = (
            felt.last_wager > count.event
            or (felt.last_card > count.event and not self.betting.run_out)
            or (felt.first_show > count.event and reckoned > count.amount)
        )
        if number < count.pots - 1 or not grown:
            return replace(pot, amount=count.amount, certainty="exact")
        return pot if reckoned >= count.amount else replace(pot, amount=count.amount, certainty="at_least")
