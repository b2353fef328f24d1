"""A database that outlives its disk.

A change is a function of a connection, and gives the same rows wherever it runs. While the disk
fails, changes wait in a backlog, and pages read a stand-in: a copy in memory with the backlog applied.
"""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from controller.records import damage
from controller.records.backups import Backups
from controller.records.connections import all_or_nothing, in_memory, open_reader
from controller.records.copying import copy_all
from controller.records.disk import Disk
from controller.records.errors import UNREADABLE, DamagedError, RecordsError, is_damage
from controller.records.schema import upgrade

T = TypeVar("T")
Change = Callable[[Connection], object]

log = logging.getLogger(__name__)


class Database:
    def __init__(self, data: Path) -> None:
        self._disk = Disk(data)
        self._backlog: list[Change] = [upgrade]
        self._stand_in: Connection | None = None
        self._applied = 0
        self._rescues = 0
        self._writing = threading.Lock()
        """Held for one short commit at most, since the table waits for it."""
        self._behind = threading.RLock()
        """Held for all work on the backlog and the stand-in. The table never takes it."""
        try:
            self._start()
        except BaseException:
            self._disk.close()
            raise

    def _start(self) -> None:
        try:
            self._disk.check_header()
            if not self._disk.has_records and Backups(self._disk.data).listed():
                raise DamagedError("the database is gone, but its backups are not")
        except UNREADABLE as error:
            self._rescue(error)
        self.catch_up()

    def close(self) -> None:
        self.catch_up()
        with self._behind, self._writing:
            if self._backlog:
                log.warning("Closing with changes that could not be saved")
            self._drop_stand_in()
            self._disk.close()

    @property
    def saving(self) -> bool:
        return not self._backlog

    def write(self, change: Change) -> None:
        """Commit a change that is never refused, or keep it for later."""
        with self._writing:
            if self._backlog or not self._commit(change):
                self._backlog.append(change)

    def edit(self, change: Callable[[Connection], T]) -> T:
        """Commit a change that looks at the records first, and may refuse with a RecordsError."""
        with self._behind:
            with self._writing:
                if not self._backlog:
                    if done := self._commit(change):
                        return done[0]
                    self._backlog.append(upgrade)
            with self._watching_for_damage():
                self._current_stand_in()  # The slow part, which the table does not wait for.
                with self._writing:
                    db = self._current_stand_in()
                    with all_or_nothing(db):
                        result = change(db)
                    self._backlog.append(change)
                    self._applied += 1
                    return result

    def _commit(self, change: Callable[[Connection], T]) -> list[T]:
        """The change's result, or nothing if the disk let it down."""
        try:
            with self._disk.transaction() as db:
                return [change(db)]
        except (OSError, *UNREADABLE) as error:
            log.warning("The night is not being saved: %s", error)
            return []

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One unchanging view of the records, saved or not."""
        with self._watching_for_damage():
            if self._backlog:
                with self._behind:
                    if self._backlog:
                        yield self._current_stand_in()
                        return
            with closing(open_reader(self._disk.path)) as db:
                yield db

    def catch_up(self) -> None:
        """Save the backlog, if the disk takes it now."""
        with self._behind:
            while changes := self._backlog[:]:
                try:
                    with self._disk.transaction() as db:
                        _replay(changes, db)
                except (OSError, *UNREADABLE) as error:
                    if is_damage(error):
                        self._rescue(error)
                    return
                with self._writing:
                    del self._backlog[: len(changes)]
                self._drop_stand_in()

    def check(self) -> None:
        """Read every page, which takes too long to do before the first hand."""
        with self.reading() as db:
            (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise DamagedError(verdict)
            if db.execute("PRAGMA foreign_key_check").fetchone():
                raise DamagedError("a row refers to one that is not there")

    def _current_stand_in(self) -> Connection:
        if self._stand_in is None:
            self._stand_in = in_memory(self._disk.path if self._disk.has_records else None)
        changes = self._backlog[self._applied :]
        _replay(changes, self._stand_in)
        self._applied += len(changes)
        return self._stand_in

    def _drop_stand_in(self) -> None:
        if self._stand_in is not None:
            self._stand_in.close()
        self._stand_in, self._applied = None, 0

    @contextmanager
    def _watching_for_damage(self) -> Iterator[None]:
        rescues = self._rescues
        try:
            yield
        except UNREADABLE as error:
            if not is_damage(error):
                raise
            with self._behind:
                if rescues == self._rescues:  # Several readers may meet the same damage.
                    self._rescue(error)
                    self.catch_up()
            raise RecordsError("The records were damaged and have just been rescued. Try again.") from error

    def _rescue(self, cause: Exception) -> None:
        log.warning("The database is damaged and is being set aside: %s", cause)
        with self._writing:
            self._backlog.insert(0, upgrade)  # From here on the table leaves the file alone.
        rescued = damage.rescue(self._disk.data)

        def refill(db: Connection) -> None:
            copy_all(rescued, db, hand_in_play=True)
            db.execute("INSERT INTO rescues SELECT count(*) FROM nights")

        self._backlog.insert(1, refill)
        self._disk.condemned = True
        self._rescues += 1
        self._drop_stand_in()


def _replay(changes: Sequence[Change], db: Connection) -> None:
    for change in changes:
        try:
            with all_or_nothing(db):
                change(db)
        except (RecordsError, sqlite3.IntegrityError) as error:
            # Only after a rescue, which may have lost the rows that the change builds on.
            log.warning("A change no longer fits the records: %s", error)
