"""Copying records row by row, so that the copy is checked and holds nothing but the rows asked for."""

from collections.abc import Iterable, Iterator
from sqlite3 import Connection

from controller.records.encoding import unpack

Row = tuple[object, ...]


def copy_all(source: Connection, target: Connection, *, hand_in_play: bool = False) -> None:
    copy_players(source, target)
    for night in night_ids(source):
        copy_bank(source, target, night)
        _copy_hands(source, target, "night = ? AND (ended OR ?)", night, hand_in_play)
    _insert(target, "tallies", source.execute("SELECT * FROM tallies"))


def night_ids(db: Connection) -> list[int]:
    return [night for (night,) in db.execute("SELECT id FROM nights ORDER BY id")]


def copy_players(source: Connection, target: Connection) -> None:
    _insert(target, "players", source.execute("SELECT * FROM players"), "INSERT OR IGNORE")


def copy_bank(source: Connection, target: Connection, night: int) -> None:
    _insert(target, "nights", source.execute("SELECT * FROM nights WHERE id = ?", [night]))
    _insert(target, "entries", source.execute("SELECT * FROM entries WHERE night = ?", [night]))


def copy_hand(source: Connection, target: Connection, number: int) -> None:
    _copy_hands(source, target, "number = ?", number)


def _copy_hands(source: Connection, target: Connection, which: str, *values: int) -> None:
    def rows(query: str) -> Iterator[Row]:
        return source.execute(f"{query} WHERE {which}", values)

    _insert(target, "hands", rows("SELECT * FROM hands"))
    _insert(target, "seats", rows("SELECT seats.* FROM hands JOIN seats ON hand = number"))
    packed = rows("SELECT journal.* FROM hands JOIN journal ON hand = number")
    _insert(target, "journal", map(_checked, packed))


def _checked(row: Row) -> Row:
    unpack(row[1] if isinstance(row[1], bytes) else b"")
    return row


def _insert(target: Connection, table: str, rows: Iterable[Row], verb: str = "INSERT") -> None:
    columns = len(target.execute(f"SELECT * FROM {table} LIMIT 0").description)
    target.executemany(f"{verb} INTO {table} VALUES ({', '.join('?' * columns)})", rows)
