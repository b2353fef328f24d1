"""The table's journal. During play it only writes, so the table waits for its own commits and no more."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from sqlite3 import Connection

from controller.records import hands, nights, players
from controller.records.clock import Clock, stamp
from controller.records.database import Database
from controller.records.encoding import encode, pack
from controller.records.summary import HandFacts, SeatFacts, Summary, summarise
from controller.records.tallies import retally
from controller.rules import Deal, DealtIn, End, Event, Start
from controller.table.journal import LATEST, StoredHand


class SqliteJournal:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._latest: dict[int, StoredHand] = {}
        self._last_number = 0
        self.lock = threading.RLock()
        """Keeps a hand from starting while the records are swapped under it."""
        self.reload()

    def reload(self) -> None:
        with self.lock, self._database.reading() as db:
            self._latest = {hand.number: hand for hand in hands.latest(db)}
            self._last_number = max(self._last_number, hands.last_number(db))

    @property
    def saving(self) -> bool:
        return self._database.saving

    @property
    def hand_in_play(self) -> bool:
        return any(map(_is_in_play, list(self._latest.values())[-1:]))

    def latest(self) -> Sequence[StoredHand]:
        """The hand in play is given even if its night is over, so that the table can close it."""
        with self._database.reading() as db:
            tonight = hands.numbers_tonight(db)
        return [hand for hand in self._latest.values() if hand.number in tonight or _is_in_play(hand)]

    def next_number(self) -> int:
        return self._last_number + 1

    def append(self, hand: int, events: Sequence[Event]) -> None:
        if not events:
            return
        with self.lock:
            before = self._latest.get(hand, StoredHand(hand, ()))
            after = replace(before, events=(*before.events, *events))
            if not isinstance(after.events[0], Start):
                raise ValueError(f"hand {hand} is neither new nor one of the latest")
            packed = pack(map(encode, after.events))
            summary = None if _is_in_play(after) else summarise(after.events)
            names, now = _names(after.events), self._clock.now()
            first_card = not _has_cards(before) and _has_cards(after)

            def write(db: Connection) -> None:
                if first_card:  # The hand may have stood open since last week.
                    nights.move_to_tonight(db, hand, now)
                store(db, hand, now, packed, names, summary)

            self._database.write(write)
            self._latest = dict(sorted({**self._latest, hand: after}.items())[-LATEST:])
            self._last_number = max(self._last_number, hand)

    def withdraw(self, hand: int) -> None:
        with self.lock:
            self._database.write(lambda db: _withdraw(db, hand))
            self._latest.pop(hand, None)

    def flag(self, hand: int, flagged: bool) -> None:
        with self.lock:
            self._database.write(
                lambda db: db.execute("UPDATE hands SET flagged = ? WHERE number = ?", [flagged, hand])
            )
            if hand in self._latest:
                self._latest[hand] = replace(self._latest[hand], flagged=flagged)


def _is_in_play(hand: StoredHand) -> bool:
    return not isinstance(hand.events[-1], End)


def _has_cards(hand: StoredHand) -> bool:
    return any(isinstance(event, Deal) for event in hand.events)


def _withdraw(db: Connection, hand: int) -> None:
    db.execute("DELETE FROM hands WHERE number = ?", [hand])
    nights.forget_empty(db)
    players.forget_unrecorded(db)


def _names(events: Sequence[Event]) -> dict[int, str]:
    dealt_in = [player for event in events if isinstance(event, Start) for player in event.players]
    dealt_in += [event.player for event in events if isinstance(event, DealtIn)]
    return {player.seat: player.name for player in dealt_in}


def store(
    db: Connection, hand: int, now: datetime, packed: bytes, names: dict[int, str], summary: Summary | None
) -> None:
    """Write the whole hand as it now stands: a page or two, and right whatever was there before."""
    row = db.execute("SELECT night, ended FROM hands WHERE number = ?", [hand]).fetchone()
    night, had_ended = row or (nights.open_tonight(db, now), False)
    if row is None:
        db.execute("INSERT INTO hands (number, night, at) VALUES (?, ?, ?)", [hand, night, stamp(now)])
    db.execute("INSERT OR REPLACE INTO journal VALUES (?, ?)", [hand, packed])
    # A seat keeps the player that it began with, who may be renamed before the hand is over.
    seated = {seat for (seat,) in db.execute("SELECT seat FROM seats WHERE hand = ?", [hand])}
    for seat, name in names.items():
        if seat not in seated:
            player = players.meet(db, name) if name else None
            db.execute("INSERT INTO seats (hand, seat, player) VALUES (?, ?, ?)", [hand, seat, player])
    if summary is not None:
        _close(db, hand, summary, dealt_out=(seated | names.keys()) - summary.seats.keys())
    elif had_ended:
        db.execute("UPDATE hands SET ended = 0 WHERE number = ?", [hand])
    if summary is not None or had_ended:
        retally(db, night)


def _close(db: Connection, hand: int, summary: Summary, dealt_out: set[int]) -> None:
    db.execute(
        f"UPDATE hands SET ended = 1, {_set(HandFacts._fields)} WHERE number = ?", [*summary.hand, hand]
    )
    db.executemany("DELETE FROM seats WHERE hand = ? AND seat = ?", [(hand, seat) for seat in dealt_out])
    db.executemany(
        f"UPDATE seats SET {_set(SeatFacts._fields)} WHERE hand = ? AND seat = ?",
        [(*facts, hand, seat) for seat, facts in summary.seats.items()],
    )


def _set(columns: Sequence[str]) -> str:
    return ", ".join(f"{column} = ?" for column in columns)
