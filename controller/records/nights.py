"""Nights. One opens with its first hand or buy-in, and is ended from the page or by a long silence."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta, timezone
from sqlite3 import Connection
from typing import NamedTuple

from controller.records.clock import minutes_from_utc, stamp
from controller.records.errors import MissingError, RecordsError
from controller.records.tallies import retally

SILENCE = timedelta(hours=8)


class Night(NamedTuple):
    id: int
    date: date
    zone: timezone
    ended: bool
    hands: int
    """Those that are over."""

    def time_of(self, at: int) -> datetime:
        return datetime.fromtimestamp(at, self.zone)


class Mark(NamedTuple):
    """How far the records had come at some moment."""

    night: int
    hand: int
    entry: int


def listed(db: Connection) -> list[Night]:
    """The newest first."""
    return _select(db, "ORDER BY date DESC, id DESC")


def find(db: Connection, night: int) -> Night:
    for found in _select(db, "WHERE id = ?", night):
        return found
    raise MissingError("There is no such night.")


def tonight(db: Connection) -> Night | None:
    return next(iter(_select(db, "WHERE NOT ended ORDER BY id DESC")), None)


def _select(db: Connection, clause: str, *values: object) -> list[Night]:
    hands = "SELECT count(*) FROM hands WHERE night = id AND hands.ended"
    rows = db.execute(f"SELECT id, date, utc_offset, ended, ({hands}) FROM nights {clause}", values)
    return [
        Night(night, date.fromisoformat(day), timezone(timedelta(minutes=offset)), bool(ended), count)
        for night, day, offset, ended, count in rows
    ]


def span(db: Connection, night: int) -> tuple[int, int] | None:
    """When the night's first and last hand or bank entry were."""
    first, last = db.execute(
        "SELECT min(at), max(at) FROM"
        " (SELECT at FROM hands WHERE night = ?1 UNION ALL SELECT at FROM entries WHERE night = ?1)",
        [night],
    ).fetchone()
    return None if first is None else (first, last)


def is_silent(db: Connection, night: int, now: datetime) -> bool:
    times = span(db, night)
    return times is not None and stamp(now) - times[1] > SILENCE.total_seconds()


def end_if_silent(db: Connection, now: datetime) -> bool:
    """For the host who pulled the plug instead."""
    night = tonight(db)
    if night is None or not is_silent(db, night.id, now):
        return False
    end(db, night.id)
    return True


def open_tonight(db: Connection, now: datetime) -> int:
    end_if_silent(db, now)
    night = tonight(db)
    return night.id if night else _begin(db, now)


def move_to_tonight(db: Connection, hand: int, now: datetime) -> None:
    night = open_tonight(db, now)
    move = "UPDATE hands SET night = ?1, at = ?2 WHERE number = ?3 AND night != ?1"
    if db.execute(move, [night, stamp(now), hand]).rowcount:
        forget_empty(db)


def forget_empty(db: Connection) -> None:
    """A night with nothing in it never falls silent, so it would lend its date to the next one."""
    db.execute(
        "DELETE FROM nights WHERE NOT EXISTS (SELECT 1 FROM hands WHERE night = nights.id)"
        " AND NOT EXISTS (SELECT 1 FROM entries WHERE night = nights.id)"
    )


def _begin(db: Connection, now: datetime, ended: bool = False) -> int:
    insert = "INSERT INTO nights (date, utc_offset, ended) VALUES (?, ?, ?) RETURNING id"
    night: int = db.execute(insert, [str(now.date()), minutes_from_utc(now), ended]).fetchall()[0][0]
    return night


def end(db: Connection, night: int) -> None:
    if not find(db, night).ended:
        db.execute("UPDATE nights SET ended = 1, backed_up = 0 WHERE id = ?", [night])


def not_backed_up(db: Connection) -> list[int]:
    return [night for (night,) in db.execute("SELECT id FROM nights WHERE ended AND NOT backed_up")]


def set_backed_up(db: Connection, nights: Iterable[int], done: bool) -> None:
    db.executemany("UPDATE nights SET backed_up = ? WHERE id = ?", [(done, night) for night in nights])


def can_reopen(db: Connection, night: int, now: datetime) -> bool:
    return tonight(db) is None and night == mark(db).night and not is_silent(db, night, now)


def reopen(db: Connection, night: int, now: datetime) -> None:
    if find(db, night).ended and not can_reopen(db, night, now):
        raise RecordsError("Only the latest night can be reopened, within eight hours of its last hand.")
    db.execute("UPDATE nights SET ended = 0 WHERE id = ?", [night])


def set_date(db: Connection, night: int, day: date) -> None:
    db.execute("UPDATE nights SET date = ? WHERE id = ?", [str(day), find(db, night).id])


def delete(db: Connection, night: int) -> None:
    db.execute("DELETE FROM nights WHERE id = ?", [find(db, night).id])


def mark(db: Connection) -> Mark:
    last = "(SELECT coalesce(max({}), 0) FROM {})".format
    return Mark(
        *db.execute(
            f"SELECT {last('id', 'nights')}, {last('number', 'hands')}, {last('id', 'entries')}"
        ).fetchone()
    )


def move_in_time(db: Connection, since: Mark, by: timedelta, now: datetime) -> None:
    """Put right what was recorded while the clock was `by` slow."""
    seconds = round(by.total_seconds())
    db.execute("UPDATE hands SET at = at + ? WHERE number > ?", [seconds, since.hand])
    db.execute("UPDATE entries SET at = at + ? WHERE id > ?", [seconds, since.entry])
    _split_at_silence(db, since, now)
    for night in _select(db, "WHERE id > ?", since.night):
        if times := span(db, night.id):
            day = datetime.fromtimestamp(times[0], now.tzinfo).date()
            update = "UPDATE nights SET date = ?, utc_offset = ? WHERE id = ?"
            db.execute(update, [str(day), minutes_from_utc(now), night.id])


def _split_at_silence(db: Connection, since: Mark, now: datetime) -> None:
    """To a Pi that was unplugged for a week, tonight's first hands seemed to belong to last time's night."""
    before, after = db.execute(
        "SELECT max(at) FILTER (WHERE NOT new), min(at) FILTER (WHERE new) FROM"
        " (SELECT at, number > ?2 AS new FROM hands WHERE night = ?1"
        "  UNION ALL SELECT at, id > ?3 FROM entries WHERE night = ?1)",
        since,
    ).fetchone()
    if before is None or after is None or after - before <= SILENCE.total_seconds():
        return
    night = _begin(db, now, find(db, since.night).ended)
    end(db, since.night)
    db.execute("UPDATE hands SET night = ? WHERE night = ? AND number > ?", [night, since.night, since.hand])
    db.execute("UPDATE entries SET night = ? WHERE night = ? AND id > ?", [night, since.night, since.entry])
    retally(db, since.night)
    retally(db, night)
