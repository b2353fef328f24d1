"""What each player did, and how the device did at each seat, over any set of nights."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Literal, NamedTuple

from controller.records import bank, hands, players
from controller.records.nights import Night
from controller.rules import Five

_OF_NIGHTS = "FROM tallies WHERE night IN (SELECT value FROM json_each(?))"


class Tally(NamedTuple):
    hands: int = 0
    bring_ins: int = 0
    fourth: int = 0
    """Hands in which the player was dealt fourth street, and so on."""
    fifth: int = 0
    sixth: int = 0
    seventh: int = 0
    showdowns: int = 0
    wins: int = 0
    scoops: int = 0
    highs: int = 0
    lows: int = 0
    quarters: int = 0


class BestHand(NamedTuple):
    hand: int
    five: Five


@dataclass
class Standing:
    player: int
    name: str
    tally: Tally = field(default_factory=Tally)
    results: dict[int, int | None] = field(default_factory=dict)
    """For each night played: the result, or None where the bank does not know it."""
    best_high: BestHand | None = None
    best_low: BestHand | None = None

    @property
    def result(self) -> int | None:
        known = [result for result in self.results.values() if result is not None]
        return sum(known) if known else None

    @property
    def uncounted(self) -> int:
        return list(self.results.values()).count(None)


class SeatRecord(NamedTuple):
    seat: int
    hands: int
    read: int
    asked: int
    corrected: int
    undone: int

    @property
    def rate(self) -> float:
        """Corrections of any kind for each hand."""
        return (self.asked + self.corrected + self.undone) / self.hands


def results(db: Connection, nights: Sequence[Night]) -> dict[int, dict[int, int | None]]:
    """For each night, everyone who bought in or was dealt in, with their result if the bank knows it."""
    found = {
        night.id: {player: account.result for player, account in bank.ledger(db, night.id).accounts.items()}
        for night in nights
    }
    for night, player in db.execute(f"SELECT night, player {_OF_NIGHTS} AND player", _ids(nights)):
        found[night].setdefault(player, None)
    return found


def standings(db: Connection, nights: Sequence[Night]) -> list[Standing]:
    """Everyone who played on these nights, the biggest winner first."""
    ids = _ids(nights)
    table = {player: Standing(player, name) for player, name in players.names(db).items()}
    for night, night_results in results(db, nights).items():
        for player, result in night_results.items():
            table[player].results[night] = result
    sums = ", ".join(f"sum({column})" for column in Tally._fields)
    for player, *counts in db.execute(f"SELECT player, {sums} {_OF_NIGHTS} AND player GROUP BY player", ids):
        table[player].tally = Tally(*counts)
    for player, best in _best(db, ids, "high").items():
        table[player].best_high = best
    for player, best in _best(db, ids, "low").items():
        table[player].best_low = best
    played = [standing for standing in table.values() if standing.results]
    return sorted(played, key=lambda standing: (standing.result is None, -(standing.result or 0)))


def _best(db: Connection, ids: list[str], side: Literal["high", "low"]) -> dict[int, BestHand]:
    best = {}
    strength = f"{side}_strength"
    # Beside max(), SQLite gives the other columns of the row that holds the maximum.
    strongest = (
        f"SELECT player, night, max({strength}) {_OF_NIGHTS} AND player AND {strength} GROUP BY player"
    )
    holder = (
        "SELECT hand, seat FROM hands CROSS JOIN seats ON hand = number"
        f" WHERE ended AND (player, night, {strength}) = (?, ?, ?)"
    )
    for row in db.execute(strongest, ids):
        number, seat = db.execute(holder, row).fetchone()
        ruling = hands.find(db, number).ruling
        for tabled in ruling.hands if ruling else ():
            if tabled.seat == seat:
                best[row[0]] = BestHand(number, getattr(tabled, side))
    return best


def device_record(db: Connection, nights: Sequence[Night]) -> list[SeatRecord]:
    sums = ", ".join(f"sum({column})" for column in SeatRecord._fields[1:])
    return list(
        map(SeatRecord._make, db.execute(f"SELECT seat, {sums} {_OF_NIGHTS} GROUP BY seat", _ids(nights)))
    )


def _ids(nights: Sequence[Night]) -> list[str]:
    return [json.dumps([night.id for night in nights])]
