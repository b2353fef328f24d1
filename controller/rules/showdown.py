"""Judging tabled hands and dividing a pot among them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import TypeVar

from controller.errors import InputError
from controller.rules.cards import UNKNOWN, Card
from controller.rules.games import SEATS, Game
from controller.rules.ranking import Strength, ace_low, high_strength, low_strength, pick
from controller.rules.ruling import Award, Decider, Five, NoLow, OddChip, PotRuling, Ruling, Tabled

Part = TypeVar("Part", int, Fraction)


def judge(
    game: Game,
    hands: Mapping[int, Sequence[Card]],
    pot: int | None = None,
    chip: int = 1,
    shared: Card | None = None,
) -> Ruling:
    """Settles one pot among hands of five to seven cards, counting the `shared` card if there is one."""
    if not 0 < len(hands) <= len(SEATS):
        raise InputError(f"a showdown has 1 to {len(SEATS)} hands, not {len(hands)}")
    if chip < 1 or (pot or 0) < 0:
        raise InputError("the pot cannot be negative, and the smallest chip must be more than zero")
    owners = {shared: "the middle"} if shared else {}
    for seat, cards in hands.items():
        if not 5 <= (count := len(cards) + bool(shared)) <= 7:
            raise InputError(f"hand {seat} needs five to seven cards, not {count}")
        if UNKNOWN in (*cards, shared):
            raise InputError(f"hand {seat} has an unknown card, so it cannot be judged")
        for card in cards:
            if card in owners:
                raise InputError(f"{card} is in {owners[card]} and again in hand {seat}")
            owners[card] = f"hand {seat}"
    showdown = Showdown(game, hands, chip, shared)
    return showdown.ruling([showdown.settle(tuple(hands), pot)])


class Showdown:
    """The tabled hands, ready to be judged for any pot."""

    def __init__(self, game: Game, hands: Mapping[int, Sequence[Card]], chip: int, shared: Card | None):
        self.game, self.chip, self.shared = game, chip, shared
        self.hands: dict[int, Tabled] = {}
        self.highs: dict[int, Strength] = {}
        self.lows: dict[int, Strength] = {}
        for seat, own in hands.items():
            cards = (*own, shared) if shared else tuple(own)
            known = [card for card in cards if card is not UNKNOWN]
            high = low = None
            if known and game.high:
                self.highs[seat] = high_strength(known)
                high = pick(self.highs[seat], known)
            if known and game.low and (strength := low_strength(known, game.qualifier)):
                self.lows[seat], low = strength, pick(strength, known)
            self.hands[seat] = Tabled(seat, cards, high, low)

    def settle(self, seats: tuple[int, ...], amount: int | None) -> PotRuling:
        """One pot, among those of `seats` that are tabled. A seat that is alone need not be."""
        if len(seats) == 1:
            (seat,) = seats
            amounts = None if amount is None else {seat: amount}
            return PotRuling(amount, seats, {seat: _one_in(1)}, amounts, uncontested=True)
        high = self._award(seats, self.highs, low=False)
        low = self._award(seats, self.lows, low=True)
        no_low: NoLow | None = None
        if self.game.low and not low:
            no_low = "not_in_this_pot" if self.lows else "none_qualifies"
        return self.divide(seats, amount, high, low, no_low)

    def divide(
        self,
        seats: tuple[int, ...],
        amount: int | None,
        high: Award | None,
        low: Award | None,
        no_low: NoLow | None = None,
    ) -> PotRuling:
        """Works out the shares and amounts of a pot whose winners are named."""
        awards = [award for award in (high, low) if award]
        shares = _add([dict.fromkeys(a.winners, _one_in(len(awards) * len(a.winners))) for a in awards])
        if amount is None:
            return PotRuling(amount, seats, shares, None, high, low, no_low)
        half = amount // self.chip // 2 * self.chip
        low_part = 0 if not low else half if high else amount
        high, high_amounts = self._pay(high, amount - low_part, low=False)
        low, low_amounts = self._pay(low, low_part, low=True)
        odd = amount - 2 * half if high and low else 0
        return PotRuling(amount, seats, shares, _add([high_amounts, low_amounts]), high, low, no_low, odd)

    def ruling(self, pots: Sequence[PotRuling], returned: dict[int, int] | None = None) -> Ruling:
        counted = [pot.amounts for pot in pots if pot.amounts is not None]
        amounts = _add(counted) if len(counted) == len(pots) else None
        shares: dict[int, Fraction] = {}
        if all(pot.shares == pots[0].shares for pot in pots):
            shares = pots[0].shares
        elif amounts and (total := sum(amounts.values())):
            weighed = [(Fraction(pot.amount, total), pot.shares) for pot in pots if pot.amount]
            shares = _add(
                [{seat: weight * part for seat, part in parts.items()} for weight, parts in weighed]
            )
        return Ruling(tuple(pots), tuple(self.hands.values()), shares, amounts, returned or {})

    def _award(self, seats: Sequence[int], strengths: dict[int, Strength], *, low: bool) -> Award | None:
        ranked = sorted(
            [seat for seat in seats if seat in strengths], key=strengths.__getitem__, reverse=True
        )
        if not ranked:
            return None
        best = strengths[ranked[0]]
        winners = tuple(seat for seat in ranked if strengths[seat] == best)
        fives = {seat: self._five(seat, low=low) for seat in winners}
        decider = None
        if len(ranked) > len(winners) and strengths[runner_up := ranked[len(winners)]][0] == best[0]:
            pairs = zip(fives[winners[0]].cards, self._five(runner_up, low=low).cards, strict=False)
            decider = next((Decider(a, b, runner_up) for a, b in pairs if a.rank != b.rank), None)
        return Award(winners, fives, decider=decider)

    def _five(self, seat: int, *, low: bool) -> Five:
        five = self.hands[seat].low if low else self.hands[seat].high
        assert five, "a seat is ranked only for a part that it has"
        return five

    def _pay(self, award: Award | None, amount: int, *, low: bool) -> tuple[Award | None, dict[int, int]]:
        if not award:
            return None, {}
        count = len(award.winners)
        each = amount if count == 1 else amount // self.chip // count * self.chip
        amounts = dict.fromkeys(award.winners, each)
        odd_chips = []
        if left := amount - each * count:
            for seat, card in self._odd_chip_order(award.winners, low=low):
                if odd := min(left, self.chip):
                    odd_chips.append(OddChip(seat, odd, card))
                    amounts[seat] += odd
                    left -= odd
        return Award(award.winners, award.fives, amount, award.decider, tuple(odd_chips)), amounts

    def _odd_chip_order(self, seats: Sequence[int], *, low: bool) -> list[tuple[int, Card | None]]:
        def precedence(card: Card) -> tuple[int, int]:
            return (ace_low(card.rank), card.suit) if low else (-card.rank, -card.suit)

        owners = {
            card: seat
            for seat in seats
            for card in (self.hands[seat].cards if seat in self.hands else ())
            if card not in (UNKNOWN, self.shared)
        }
        order: dict[int, Card | None] = {}
        for card in sorted(owners, key=precedence):
            order.setdefault(owners[card], card)
        # An overruling may name a seat that showed nothing.
        return [*order.items(), *[(seat, None) for seat in seats if seat not in order]]


@cache
def _one_in(parts: int) -> Fraction:
    return Fraction(1, parts)


def _add(parts: Sequence[dict[int, Part]]) -> dict[int, Part]:
    total: dict[int, Part] = {}
    for part in parts:
        for seat, value in part.items():
            total[seat] = total[seat] + value if seat in total else value
    return dict(sorted(total.items()))
