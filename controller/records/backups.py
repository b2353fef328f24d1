"""Backups: whole databases without the hand in play, kept in the data folder or taken home."""

import re
from contextlib import closing
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, NamedTuple

from controller.records.connections import all_or_nothing, connect, in_memory, open_reader
from controller.records.copying import copy_all
from controller.records.errors import UNREADABLE, DamagedError, MissingError, RecordsError
from controller.records.hands import latest
from controller.records.schema import upgrade, version_of

Occasion = Literal["night", "restore", "delete", "merge", "changed"]
"""After a night; before a restore, a deletion or a merger; or after one of those three."""

KEPT: dict[str, int] = {"night": 10, "restore": 3, "delete": 3, "merge": 3, "changed": 1}
LARGEST = 256_000_000

_NAME = re.compile(rf"(\d+)-(\d{{4}}-\d\d-\d\d)-({'|'.join(KEPT)})\.db")


class Backup(NamedTuple):
    number: int
    """Backups are counted, because the Pi's date cannot be trusted to put them in order."""
    date: date
    occasion: str
    path: Path


class Backups:
    def __init__(self, data: Path) -> None:
        self._folder = data / "backups"

    def listed(self) -> list[Backup]:
        """The newest first."""
        names = ((_NAME.fullmatch(path.name), path) for path in self._folder.glob("*.db"))
        found = (
            Backup(int(name[1]), date.fromisoformat(name[2]), name[3], path) for name, path in names if name
        )
        return sorted(found, reverse=True)

    def find(self, number: int) -> Backup:
        for backup in self.listed():
            if backup.number == number:
                return backup
        raise MissingError("There is no such backup.")

    def take(self, db: Connection, day: date, occasion: Occasion) -> None:
        """The file appears whole or not at all, and only then does an old one go."""
        earlier = self.listed()
        number = earlier[0].number + 1 if earlier else 1
        self._folder.mkdir(exist_ok=True)
        draft = self._folder / "draft"
        draft.unlink(missing_ok=True)
        try:
            with closing(connect(draft.absolute().as_uri())) as copy:
                copy.execute("PRAGMA journal_mode = MEMORY")
                _fill(copy, db)
            draft.rename(self._folder / f"{number:04}-{day}-{occasion}.db")
        finally:
            draft.unlink(missing_ok=True)
        if occasion == "night" and earlier and (earlier[0].date, earlier[0].occasion) == (day, occasion):
            earlier.pop(0).path.unlink()  # A late cash-out must not crowd out other nights' backups.
        for old in [backup for backup in earlier if backup.occasion == occasion][KEPT[occasion] - 1 :]:
            old.path.unlink()


def as_bytes(db: Connection) -> bytes:
    """A backup that needs no room on the disk."""
    with closing(connect(":memory:")) as copy:
        _fill(copy, db)
        return copy.serialize()


def read_backup(path: Path) -> Connection:
    """The backup's rows in memory, in tables of our own making, once every one has been checked."""
    if path.stat().st_size > LARGEST:
        raise RecordsError("A backup is at most %(megabytes)d MB.", megabytes=LARGEST // 10**6)
    copy = connect(":memory:")
    try:
        with closing(open_reader(path)) as file:
            if not version_of(file):
                raise DamagedError("an empty file")
        with closing(in_memory(path)) as source:
            _fill(copy, source)
        latest(copy)
    except UNREADABLE:
        copy.close()
        raise RecordsError("That file is not a Doorcard backup, or it is damaged.") from None
    return copy


def _fill(copy: Connection, db: Connection) -> None:
    with all_or_nothing(copy):
        upgrade(copy)
        copy_all(db, copy)
