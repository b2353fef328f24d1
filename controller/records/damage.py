"""Getting what can be had from a damaged database, and putting the file where nothing writes to it."""

import itertools
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from sqlite3 import Connection

from controller.records import nights, players
from controller.records.backups import Backups, read_backup
from controller.records.connections import FILE, in_memory, open_reader
from controller.records.copying import TABLES, insert
from controller.records.errors import UNREADABLE, RecordsError
from controller.records.tallies import retally

FOLDER = "damaged"

_LOST = (*UNREADABLE, OSError, RecordsError)


def rescue(data: Path) -> Connection:
    """Every sound row of the damaged file, with the gaps filled from the newest sound backup."""
    rescued = in_memory()
    with ExitStack() as stack:
        sources = []
        with suppress(*_LOST):
            sources.append(stack.enter_context(closing(open_reader(data / FILE))))
        for backup in Backups(data).listed():
            with suppress(*_LOST):
                sources.append(stack.enter_context(closing(read_backup(backup.path))))
                break
        for table in TABLES:
            for source in sources:
                _salvage(source, rescued, table)
    rescued.execute("DELETE FROM hands WHERE number NOT IN (SELECT hand FROM journal)")
    players.forget_unrecorded(rescued)
    for night in nights.listed(rescued):
        retally(rescued, night.id)
    return rescued


def _salvage(source: Connection, rescued: Connection, table: str) -> None:
    """Read from each end of the table up to the damage."""
    for direction in ("ASC", "DESC"):
        with suppress(*_LOST):
            for row in source.execute(f"SELECT * FROM {table} NOT INDEXED ORDER BY 1 {direction}"):
                with suppress(*UNREADABLE):  # Spoiled, orphaned, or there already.
                    insert(rescued, table, [row])
            return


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
