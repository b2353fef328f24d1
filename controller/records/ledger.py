"""A night's money, as a fold over its bank entries. It follows people, and never looks at a hand."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from controller.money import HUNDRED
from controller.records.settling import Transfer, settle

BOX = None
"""The cash box, where it stands in place of a player."""

Kind = Literal["buy_in", "cash_out", "payment", "absorb", "cancel"]


class Entry(NamedTuple):
    kind: Kind
    player: int | None
    amount: int
    cash: bool = False
    """A buy-in that was paid into the box, not put on the tab."""
    payee: int | None = None
    chips: str = ""
    """How a cash-out was counted."""
    cancels: int | None = None
    id: int = 0
    at: int = 0


@dataclass(slots=True)
class Account:
    bought: int = 0
    cashed_out: int = 0
    absorbed: int = 0
    """This player's part of a discrepancy, as it changes the result."""
    paid: int = 0
    """Cash handed over, less cash received."""
    playing: bool = False

    @property
    def result(self) -> int | None:
        """Unknown until the chips are counted."""
        return None if self.playing else self.cashed_out - self.bought + self.absorbed

    @property
    def balance(self) -> int:
        """What the player has coming, apart from chips still on the table."""
        return self.cashed_out - self.bought + self.absorbed + self.paid


class Ledger:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.cancelled = {entry.cancels for entry in entries if entry.kind == "cancel"}
        self.standing = [
            entry for entry in entries if entry.kind != "cancel" and entry.id not in self.cancelled
        ]
        accounts: dict[int | None, Account] = defaultdict(Account)
        for entry in self.standing:
            account = accounts[entry.player]
            if entry.kind == "buy_in":
                account.bought += entry.amount
                account.paid += entry.amount if entry.cash else 0
                account.playing = True
            elif entry.kind == "cash_out":
                account.cashed_out += entry.amount
                account.playing = False
            elif entry.kind == "absorb":
                account.absorbed += entry.amount
            else:
                account.paid += entry.amount
                accounts[entry.payee].paid -= entry.amount
        self.accounts = {player: account for player, account in accounts.items() if player is not BOX}

    @property
    def last_id(self) -> int:
        return self.entries[-1].id if self.entries else 0

    @property
    def bought(self) -> int:
        return sum(account.bought for account in self.accounts.values())

    @property
    def cashed_out(self) -> int:
        return sum(account.cashed_out for account in self.accounts.values())

    @property
    def box(self) -> int:
        return sum(account.paid for account in self.accounts.values())

    @property
    def playing(self) -> list[int]:
        return [player for player, account in self.accounts.items() if account.playing]

    @property
    def discrepancy(self) -> int | None:
        """How much more was counted than bought, and not yet absorbed. Unknown while anyone has chips."""
        return None if self.playing else sum(account.result or 0 for account in self.accounts.values())

    @property
    def transfers(self) -> list[Transfer[int | None]] | None:
        """The fewest that settle everyone and empty the box. None until the bank balances."""
        if self.discrepancy != 0:
            return None
        return settle(
            {BOX: -self.box, **{player: account.balance for player, account in self.accounts.items()}}
        )


def share(amount: int, weights: Mapping[int, int]) -> dict[int, int]:
    """Divide exactly, and a whole amount into whole parts. The largest remainders round up."""
    unit = math.gcd(amount, HUNDRED) * (1 if amount > 0 else -1)
    count, total = amount // unit, sum(weights.values())
    parts = {player: count * weight // total for player, weight in weights.items()}
    by_remainder = sorted(weights, key=lambda player: -(count * weights[player] % total))
    for player in by_remainder[: count - sum(parts.values())]:
        parts[player] += 1
    return {player: part * unit for player, part in parts.items() if part}
