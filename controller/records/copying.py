"""Copying records row by row, so that the copy is checked and holds nothing but the rows asked for."""

from collections.abc import Iterable
from sqlite3 import Connection

from controller.records.encoding import unpack

Row = tuple[object, ...]

TABLES = ("players", "nights", "entries", "hands", "seats", "journal")
"""Each after those that it refers to. The tallies follow from these."""

_OVER = "hand IN (SELECT number FROM hands WHERE ended)"
_FINISHED = {"hands": "ended", "seats": _OVER, "journal": _OVER}


def copy_all(source: Connection, target: Connection, *, hand_in_play: bool = False) -> None:
    for table in (*TABLES, "tallies"):
        wanted = "true" if hand_in_play else _FINISHED.get(table, "true")
        insert(target, table, source.execute(f"SELECT * FROM {table} WHERE {wanted}"))


def insert(target: Connection, table: str, rows: Iterable[Row]) -> None:
    columns = len(target.execute(f"SELECT * FROM {table} LIMIT 0").description)
    checked = map(_with_sound_events, rows) if table == "journal" else rows
    target.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * columns)})", checked)


def _with_sound_events(row: Row) -> Row:
    unpack(row[-1] if isinstance(row[-1], bytes) else b"")
    return row
