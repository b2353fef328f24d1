"""Getting what can be had from a damaged database, and putting the file where nothing writes to it."""

import itertools
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from controller.records.backups import Backups, read_backup
from controller.records.connections import FILE, all_or_nothing, in_memory, open_reader
from controller.records.copying import copy_bank, copy_hand, copy_players, night_ids
from controller.records.errors import RecordsError
from controller.records.tallies import retally

FOLDER = "damaged"

_UNREADABLE = (sqlite3.Error, zlib.error, OSError, RecordsError)


def rescue(data: Path) -> Connection:
    """Each bank and each hand from the damaged file if it reads cleanly, or else from a backup."""
    rescued = in_memory()
    with ExitStack() as stack:
        sources = [stack.enter_context(closing(source)) for source in _sources(data)]
        for source in sources:
            with _if_readable(rescued):
                copy_players(source, rescued)
        for night in _nights(sources):
            for source in sources:  # Rows that are already there make the second try fail.
                with _if_readable(rescued):
                    copy_bank(source, rescued, night)
            for source in sources:
                _rescue_hands(source, rescued, night)
            retally(rescued, night)
    return rescued


def _rescue_hands(source: Connection, rescued: Connection, night: int) -> None:
    with suppress(*_UNREADABLE):
        for (number,) in source.execute("SELECT number FROM hands WHERE night = ?", [night]):
            with _if_readable(rescued):
                copy_hand(source, rescued, number)


def _sources(data: Path) -> Iterator[Connection]:
    with suppress(*_UNREADABLE):
        yield open_reader(data / FILE)
    for backup in Backups(data).listed():
        with suppress(*_UNREADABLE):
            yield read_backup(backup.path)
            return


def _nights(sources: list[Connection]) -> list[int]:
    """The first list that can be read, so that a deleted night does not come back."""
    for source in sources:
        with suppress(*_UNREADABLE):
            return night_ids(source)
    return []


@contextmanager
def _if_readable(rescued: Connection) -> Iterator[None]:
    with suppress(*_UNREADABLE), all_or_nothing(rescued):
        yield


def set_aside(data: Path) -> None:
    """Move the database and its log to a new folder. A move needs next to no room."""
    if files := sorted(data.glob(f"{FILE}*")):
        folder = next(
            path for count in itertools.count(1) if not (path := data / FOLDER / str(count)).exists()
        )
        folder.mkdir(parents=True)
        for file in files:
            file.rename(folder / file.name)


def folders(data: Path) -> list[Path]:
    """Where damaged databases lie."""
    return sorted((data / FOLDER).glob("*"))
