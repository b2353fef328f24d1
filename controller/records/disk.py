"""The database file, and the lock that keeps a second `doorcard run` away from it."""

import fcntl
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from controller.errors import InputError
from controller.records import damage
from controller.records.connections import FILE, open_reader, open_writer
from controller.records.errors import DamagedError, RecordsError, is_damage
from controller.records.schema import version_of

FAULTS = (OSError, sqlite3.OperationalError)
"""What a full, read-only or failing disk raises."""
WRITE_VERSION = 18
"""Its place in the header of an SQLite file."""


class Disk:
    def __init__(self, data: Path) -> None:
        self.data = data
        self.path = data / FILE
        self.condemned = False
        """The file is damaged, and is set aside before anything more is written."""
        self._lock: int | None = None
        self._writer: Connection | None = None
        try:
            self._take_lock()
        except BlockingIOError:
            raise InputError(f"{data}: another doorcard is already running on this data") from None
        except OSError:
            pass  # There is no folder and none can be made. Each write tries again.

    def _take_lock(self) -> None:
        """The folder itself is locked: that needs no writing, and ends with the process."""
        if self._lock is None:
            self.data.mkdir(parents=True, exist_ok=True)
            folder = os.open(self.data, os.O_RDONLY)
            try:
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:
                os.close(folder)
                raise
            self._lock = folder

    def check_header(self) -> None:
        """SQLite takes an unknown write version for a read-only file, which would never be saved to.

        Call before any connection is open: closing the file drops this process's locks on it.
        """
        with suppress(OSError), self.path.open("rb") as file:
            if file.read(WRITE_VERSION + 1)[WRITE_VERSION:] > b"\x02":
                raise DamagedError("the header is spoiled")

    @property
    def has_records(self) -> bool:
        if self.condemned or not self.path.exists():
            return False
        try:
            with closing(open_reader(self.path)) as db:
                return version_of(db) > 0
        except (RecordsError, sqlite3.OperationalError) as error:
            if is_damage(error):
                raise
            raise InputError(f"{self.path}: {error}") from None

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """On the disk when it ends, or not at all."""
        try:
            db = self._open()
            with db:
                db.execute("BEGIN IMMEDIATE")
                yield db
        except FAULTS as error:
            if not is_damage(error):
                self._close_writer()  # A disk that comes back is only seen by a new connection.
            raise

    def _open(self) -> Connection:
        self._take_lock()
        if self.condemned:
            damage.set_aside(self.data)
            self._close_writer()  # SQLite leaves a file alone on closing, if it has been moved.
            self.condemned = False
        if self._writer is None:
            self._writer = open_writer(self.path)
        return self._writer

    def _close_writer(self) -> None:
        if self._writer is not None:
            self._writer.close()
            self._writer = None

    def close(self) -> None:
        self._close_writer()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None
