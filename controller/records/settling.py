"""The fewest transfers that settle a set of debts.

A group whose balances sum to zero settles in one transfer fewer than it has members, so the
fewest transfers come from the most such groups.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

Party = TypeVar("Party", bound=Hashable)


class Transfer(NamedTuple, Generic[Party]):
    payer: Party
    payee: Party
    amount: int


def settle(balances: Mapping[Party, int]) -> list[Transfer[Party]]:
    """`balances` says what each party has coming, and sums to zero."""
    if sum(balances.values()):
        raise ValueError("the balances do not sum to zero")
    parties = [party for party, balance in balances.items() if balance]
    groups = _most_groups(tuple(balances[party] for party in parties))
    return [
        transfer for group in groups for transfer in _pay({parties[i]: balances[parties[i]] for i in group})
    ]


def _pay(balances: dict[Party, int]) -> list[Transfer[Party]]:
    transfers = []
    while any(balances.values()):
        payer, payee = min(balances, key=balances.__getitem__), max(balances, key=balances.__getitem__)
        amount = min(-balances[payer], balances[payee])
        balances[payer] += amount
        balances[payee] -= amount
        transfers.append(Transfer(payer, payee, amount))
    return transfers


@lru_cache(maxsize=32)
def _most_groups(amounts: tuple[int, ...]) -> list[list[int]]:
    """Indices into `amounts`. Two that cancel out are always a group of some best answer."""
    pairs: list[list[int]] = []
    rest: list[int] = []
    for index, amount in enumerate(amounts):
        if (match := next((other for other in rest if amounts[other] == -amount), None)) is None:
            rest.append(index)
        else:
            rest.remove(match)
            pairs.append([match, index])
    groups = _Search([amounts[index] for index in rest]).best() if rest else []
    return pairs + [[index for bit, index in enumerate(rest) if group >> bit & 1] for group in groups]


class _Search:
    """Groups are bit masks. Of `count` groups the smallest has at most a `count`th of the members."""

    def __init__(self, amounts: Sequence[int]) -> None:
        self._amounts = amounts
        self._hopeless: set[tuple[int, ...]] = set()

    def best(self) -> list[int]:
        everyone = (1 << len(self._amounts)) - 1
        best = [everyone]
        while better := self._split(everyone, len(best) + 1):
            best = better
        return best

    def _split(self, members: int, count: int) -> list[int] | None:
        if count == 1:
            return [members]
        bits = [bit for bit in range(len(self._amounts)) if members >> bit & 1]
        state = (count, *sorted(self._amounts[bit] for bit in bits))  # Equal debts are interchangeable.
        if state in self._hopeless:
            return None
        owed = [bit for bit in bits if self._amounts[bit] > 0]
        owing = [bit for bit in bits if self._amounts[bit] < 0]
        largest = len(bits) // count
        if largest >= 3 and min(len(owed), len(owing)) >= count:
            credits, debts = self._sums(owed, largest - 1), self._sums(owing, largest - 1)
            groups = (
                credit | debt
                for total in credits
                for credit in credits[total]
                for debt in debts.get(-total, ())
            )
            for group in sorted(
                (group for group in groups if group.bit_count() <= largest), key=int.bit_count
            ):
                if rest := self._split(members ^ group, count - 1):
                    return [group, *rest]
        self._hopeless.add(state)
        return None

    def _sums(self, bits: list[int], largest: int) -> dict[int, list[int]]:
        """Every subset of one to `largest` members, by its sum. Equal amounts are only taken in order."""
        subsets, alike = [(0, 0)], defaultdict[int, int](int)
        for bit in bits:
            amount = self._amounts[bit]
            before = alike[amount]
            subsets += [
                (total + amount, subset | 1 << bit)
                for total, subset in subsets
                if subset & before == before and subset.bit_count() < largest
            ]
            alike[amount] |= 1 << bit
        sums = defaultdict(list)
        for total, subset in subsets[1:]:
            sums[total].append(subset)
        return sums
