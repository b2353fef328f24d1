"""The records of one data folder, as `doorcard run` holds them open."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Self

from controller.records import nights, players
from controller.records.backups import Backups, Occasion, read_backup
from controller.records.bank import Bank
from controller.records.clock import Clock, system_time
from controller.records.copying import copy_all
from controller.records.database import Change, Database
from controller.records.disk import FAULTS
from controller.records.errors import RecordsError
from controller.records.journal import SqliteJournal

CHORE_SECONDS = 3
BACKUP_RETRY_SECONDS = 300

log = logging.getLogger(__name__)


class Records:
    """Safe to use from any thread. The table gets `journal`, and pages read through `reading()`."""

    def __init__(self, data: Path, now: datetime | None = None) -> None:
        """`now` is what this machine believes the time to be."""
        self.data = data
        self.backups = Backups(data)
        self.clock = Clock(now or system_time())
        self._database = Database(data)
        self._one_at_a_time = threading.RLock()
        self._retry_backup_at = 0.0
        self._closing = threading.Event()
        self._keeper = threading.Thread(target=self._keep, name="records", daemon=True)
        self.bank = Bank(self._database, self.clock)
        try:
            try:
                self._resume()
            except RecordsError:  # It met damage, which has been dealt with.
                self._resume()
        except BaseException:
            self._database.close()
            raise

    def _resume(self) -> None:
        self.journal = SqliteJournal(self._database, self.clock)
        self.journal.latest()  # If this meets damage, better here than in the table.
        with self.reading() as db:
            mark = nights.mark(db)
            times = nights.span(db, mark.night)
        self._undated: nights.Mark | None = mark
        """What comes after this is dated by guesswork, until a tablet tells the time."""
        if times and times[1] > (now := self.clock.now()).timestamp():
            self.clock.set(datetime.fromtimestamp(times[1], now.tzinfo))

    def __enter__(self) -> Self:
        self._keeper.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._keeper.join()
        self._database.close()

    def reading(self) -> AbstractContextManager[Connection]:
        return self._database.reading()

    def known_names(self) -> list[str]:
        with self.reading() as db:
            return list(players.names(db).values())

    def set_time(self, now: datetime) -> None:
        """Take the time from the dealer's tablet. It may show that the open night ended long ago."""
        with self.journal.lock:
            slow = now - self.clock.now()
            self.clock.set(now)
            since, self._undated = self._undated, None
            if since is not None:
                self._database.write(lambda db: nights.move_in_time(db, since, slow, now))
            self._database.write(lambda db: nights.end_if_silent(db, now))

    def end_night(self, night: int) -> None:
        """If the backup cannot be taken now, it is tried again later."""
        self._database.edit(lambda db: nights.end(db, night))
        self._back_up_ended_nights()

    def reopen_night(self, night: int) -> None:
        now = self.clock.now()
        self._database.edit(lambda db: nights.reopen(db, night, now))

    def set_date(self, night: int, day: date) -> None:
        self._database.edit(lambda db: nights.set_date(db, night, day))

    def delete_night(self, night: int) -> None:
        def delete(db: Connection) -> None:
            nights.delete(db, night)
            players.forget_unrecorded(db)

        with self.reading() as db:
            nights.find(db, night)
        self._replace_hands("delete", delete)

    def rename(self, player: int, name: str) -> None:
        name = players.tidy(name)
        self._database.edit(lambda db: players.rename(db, player, name))

    def merge(self, player: int, into: int) -> None:
        with self.reading() as db:
            players.check_merge(db, player, into)
        with self._between_backups("merge"):
            self._database.edit(lambda db: players.merge(db, player, into))

    def restore(self, path: Path) -> None:
        """Replace all records with a backup's. What was there becomes a backup itself."""
        backup = read_backup(path)

        def replace(db: Connection) -> None:
            db.execute("DELETE FROM nights")
            db.execute("DELETE FROM players")
            copy_all(backup, db)

        self._replace_hands("restore", replace)

    def rescued_nights(self) -> int | None:
        """How many nights were rescued from a damaged database, until someone has been told."""
        with self.reading() as db:
            row = db.execute("SELECT nights FROM rescues ORDER BY rowid DESC").fetchone()
        return row[0] if row else None

    def dismiss_rescue(self) -> None:
        self._database.write(lambda db: db.execute("DELETE FROM rescues"))

    def _replace_hands(self, occasion: Occasion, change: Change) -> None:
        self.refuse_during_a_hand()
        with self._between_backups(occasion), self.journal.lock:
            self.refuse_during_a_hand()
            self._database.edit(change)
            self._undated = None
            self.journal.reload()

    def refuse_during_a_hand(self) -> None:
        if self.journal.hand_in_play:
            raise RecordsError("A hand is in play. Finish it, or end it under More at the table.")

    @contextmanager
    def _between_backups(self, occasion: Occasion) -> Iterator[None]:
        """One to go back to, and one so that a rescue, which draws on the newest, keeps the change."""
        with self._one_at_a_time:
            try:
                self._back_up(occasion)
            except FAULTS:
                raise RecordsError(
                    "A backup must be taken first, and the disk is full or read-only."
                ) from None
            yield
            with suppress(*FAULTS):
                self._back_up("changed")

    def _back_up(self, occasion: Occasion) -> None:
        with self.reading() as db:
            self.backups.take(db, self.clock.now().date(), occasion)

    def _back_up_ended_nights(self) -> None:
        try:
            with self._one_at_a_time, self.reading() as db:
                if due := nights.not_backed_up(db):
                    day = max(night.date for night in nights.listed(db) if night.ended)
                    self.backups.take(db, day, "night")
                    self._database.write(lambda db: nights.set_backed_up(db, due, True))
        except FAULTS as error:
            log.warning("The backup could not be taken: %s", error)
            self._retry_backup_at = time.monotonic() + BACKUP_RETRY_SECONDS

    def do_chores(self) -> None:
        """Save what is unsaved, end a night that has fallen silent, and take a backup that is due."""
        self._database.catch_up()
        if not self._database.saving:
            return
        now = self.clock.now()
        self._database.write(lambda db: nights.end_if_silent(db, now))
        if time.monotonic() >= self._retry_backup_at:
            self._back_up_ended_nights()

    def check(self) -> None:
        """Look for damage everywhere, and rescue the records if there is any."""
        with suppress(RecordsError):
            self._database.check()

    def _keep(self) -> None:
        chore: Callable[[], None] = self.check
        while True:
            try:
                chore()
            except Exception:  # The next round may go better, and nobody else would try.
                log.exception("The records could not be looked after")
            if self._closing.wait(CHORE_SECONDS):
                return
            chore = self.do_chores
