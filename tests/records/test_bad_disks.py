import os
import resource
import shutil
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from controller.records import backups
from controller.records.errors import RecordsError
from controller.records.store import Records
from tests.records.hands import EVENING, play, quartered, walkover
from tests.records.looks import everything, hand_numbers, ledger

NOBODY = 65534


@pytest.fixture
def data():
    """Not under pytest's folder, which only its owner may enter."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(folder) / "data"


@contextmanager
def full(_):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(data):
    user, paths = os.geteuid(), [data.parent, *data.parent.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    os.seteuid(user or NOBODY)  # Root may write whatever the mode says.
    try:
        yield
    finally:
        os.seteuid(user)
        for path in paths:
            path.chmod(0o755)


def an_evening(records):
    records.bank.buy_in(None, "Siri", 20000, cash=True)
    number = play(records, quartered())
    records.journal.flag(number, True)
    records.bank.buy_in(None, "Siri", 10000, cash=False)
    play(records, walkover()[:5])


def test_play_goes_on_when_the_disk_fills_and_is_saved_when_there_is_room(data):
    with Records(data, EVENING) as records:
        play(records, walkover())
        with full(data):
            an_evening(records)
            records.do_chores()
            assert not records.journal.saving
            assert hand_numbers(records) == [2, 1]
            assert [account.bought for account in ledger(records).accounts.values()] == [30000]
            unsaved = everything(records)
        records.do_chores()
        assert records.journal.saving
    with Records(data, EVENING) as records:
        assert everything(records) == unsaved
        assert len(records.journal.latest()[-1].events) == 5


@pytest.mark.parametrize("bad_disk", [full, read_only])
@pytest.mark.parametrize("last_time", ["never", "closed", "killed"])
def test_starting_on_a_bad_disk(data, bad_disk, last_time):
    first = data.with_name("first")
    with Records(first, EVENING) as records:
        play(records, walkover())
        if last_time == "killed":
            shutil.copytree(first, data, ignore=shutil.ignore_patterns("*-shm"))
    if last_time == "closed":
        first.rename(data)
    with bad_disk(data):
        records = Records(data, EVENING)
        assert not records.journal.saving
        assert len(records.journal.latest()) == (last_time != "never")
        an_evening(records)
        unsaved = everything(records)
    with records:
        records.do_chores()
        assert records.journal.saving
    with Records(data, EVENING) as records:
        assert everything(records) == unsaved
        assert hand_numbers(records) == ([1] if last_time == "never" else [2, 1])


def test_an_unsaved_night_can_still_be_taken_home(records, data):
    with full(data):
        an_evening(records)
        with records.reading() as db:
            backup = backups.as_bytes(db)
    (file := data.with_name("backup.db")).write_bytes(backup)
    with Records(data.with_name("other"), EVENING) as other:
        other.restore(file)
        assert hand_numbers(other, flagged=True) == [1]
        assert ledger(other).bought == 30000


def test_a_refused_entry_stays_refused_and_nothing_is_deleted_without_a_backup(records, data):
    play(records, walkover())
    with full(data):
        records.bank.buy_in(None, "Siri", 20000, cash=True, seen=0)
        with pytest.raises(RecordsError, match="already recorded"):
            records.bank.buy_in(None, "Siri", 20000, cash=True, seen=0)
        with pytest.raises(RecordsError, match="backup must be taken first"):
            records.delete_night(1)
        records.end_night(1)
    records.do_chores()
    assert ledger(records).bought == 20000
    assert list((data / "backups").iterdir()) == []
    assert hand_numbers(records) == [1]


def test_a_backup_that_failed_is_taken_at_the_next_start(data):
    with Records(data, EVENING) as records:
        play(records, walkover())
        with full(data):
            records.end_night(1)
    with Records(data, EVENING) as records:
        records.do_chores()
        assert [backup.occasion for backup in records.backups.listed()] == ["night"]


def test_the_table_does_not_wait_for_a_page_while_nothing_is_saved(records, data):
    with full(data):
        play(records, walkover())
        with records.reading():
            table = threading.Thread(target=play, args=(records, quartered()))
            table.start()
            table.join(10)
            assert not table.is_alive()
        assert hand_numbers(records) == [2, 1]
