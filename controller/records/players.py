"""Lasting players. A name is the same person on every night and in every seat, however it is capitalised."""

import unicodedata
from sqlite3 import Connection

from pydantic import TypeAdapter, ValidationError

from controller.records.errors import MissingError, RecordsError
from controller.settings import LONGEST_NAME, Name

_NAME: TypeAdapter[str] = TypeAdapter(Name)


def tidy(name: str) -> str:
    try:
        return _NAME.validate_python(name)
    except ValidationError:
        raise RecordsError("A name has 1 to %(longest)d ordinary characters.", longest=LONGEST_NAME) from None


def fold(name: str) -> str:
    return unicodedata.normalize("NFC", name.casefold())


def names(db: Connection) -> dict[int, str]:
    return dict(db.execute("SELECT id, name FROM players ORDER BY folded_name"))


def name_of(db: Connection, player: int) -> str:
    for (name,) in db.execute("SELECT name FROM players WHERE id = ?", [player]):
        return str(name)
    raise MissingError("There is no such player.")


def known_as(db: Connection, name: str) -> int | None:
    row = db.execute("SELECT id FROM players WHERE folded_name = ?", [fold(name)]).fetchone()
    return row[0] if row else None


def meet(db: Connection, name: str) -> int:
    """The player of that name, who may be new."""
    insert = "INSERT INTO players (name, folded_name) VALUES (?, ?) RETURNING id"
    return known_as(db, name) or int(db.execute(insert, [name, fold(name)]).fetchall()[0][0])


def rename(db: Connection, player: int, name: str) -> None:
    name_of(db, player)
    if known_as(db, name) not in (None, player):
        raise RecordsError(
            "Another player is called %(name)s. If they are one person, merge them.", name=name
        )
    db.execute("UPDATE players SET name = ?, folded_name = ? WHERE id = ?", [name, fold(name), player])


def check_merge(db: Connection, player: int, into: int) -> None:
    pair = {"one": name_of(db, player), "other": name_of(db, into)}
    if player == into:
        raise RecordsError("Choose another player to merge with.")
    together = "SELECT hand FROM seats WHERE player = ? INTERSECT SELECT hand FROM seats WHERE player = ?"
    if db.execute(together, [player, into]).fetchone():
        raise RecordsError(
            "%(one)s and %(other)s were dealt into the same hand, so they are two people.", **pair
        )


def merge(db: Connection, player: int, into: int) -> None:
    check_merge(db, player, into)
    for table, column in (
        ("seats", "player"),
        ("tallies", "player"),
        ("entries", "player"),
        ("entries", "payee"),
    ):
        db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", [into, player])
    db.execute("DELETE FROM players WHERE id = ?", [player])


def forget_unrecorded(db: Connection) -> None:
    db.execute(
        "DELETE FROM players WHERE NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id)"
        " AND NOT EXISTS (SELECT 1 FROM entries WHERE players.id IN (player, payee))"
    )
