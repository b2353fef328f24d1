from datetime import UTC, date, datetime, timedelta

import pytest

from controller.records.errors import RecordsError
from controller.records.store import Records
from tests.records.hands import EVENING, play, walkover
from tests.records.looks import every_night, hand_numbers, ledger, standings

NEXT_WEEK = EVENING + timedelta(weeks=1)


def overview(records):
    return [(str(night.date), night.hands, night.ended) for night in every_night(records)]


def test_a_night_opens_with_a_hand_or_a_buy_in_and_runs_past_midnight(records):
    assert overview(records) == []
    records.set_time(EVENING)
    records.bank.buy_in(None, "Kari", 100, cash=True)
    records.set_time(EVENING + timedelta(hours=7))
    play(records, walkover())
    assert overview(records) == [("2026-03-06", 1, False)]
    records.end_night(1)
    play(records, walkover())
    assert overview(records) == [("2026-03-06", 1, True), ("2026-03-07", 1, False)]


@pytest.mark.parametrize("pi_time", [datetime(1970, 1, 1, tzinfo=UTC), datetime(2041, 5, 5, tzinfo=UTC)])
def test_the_tablet_dates_what_the_pi_recorded_before_it_came(data, pi_time):
    with Records(data, pi_time) as records:
        play(records, walkover())
        records.set_time(EVENING)
        play(records, walkover())
        assert overview(records) == [("2026-03-06", 2, False)]
        assert every_night(records)[0].zone == EVENING.tzinfo


@pytest.fixture
def unplugged(data):
    """The night was never ended, and the Pi's clock has stood still since."""
    with Records(data, EVENING) as records:
        records.bank.buy_in(None, "Kari", 100, cash=True)
        play(records, walkover())
    with Records(data, EVENING - timedelta(hours=1)) as records:
        yield records


def test_after_a_power_cut_the_night_goes_on(unplugged):
    play(unplugged, walkover())
    unplugged.set_time(EVENING + timedelta(minutes=10))
    assert overview(unplugged) == [("2026-03-06", 2, False)]


def test_a_week_later_the_old_night_is_ended_and_backed_up(unplugged):
    unplugged.set_time(NEXT_WEEK)
    unplugged.do_chores()
    assert overview(unplugged) == [("2026-03-06", 1, True)]
    assert [backup.date for backup in unplugged.backups.listed()] == [date(2026, 3, 6)]


def test_hands_dealt_before_the_tablet_woke_move_to_the_new_night(unplugged):
    play(unplugged, walkover())
    unplugged.bank.buy_in(None, "Ola", 300, cash=True)
    play(unplugged, walkover()[:4])
    unplugged.set_time(NEXT_WEEK)
    unplugged.journal.append(3, walkover()[4:])
    assert overview(unplugged) == [("2026-03-06", 1, True), ("2026-03-13", 2, False)]
    assert hand_numbers(unplugged, night=2) == [3, 2]
    assert (ledger(unplugged, 1).bought, ledger(unplugged, 2).bought) == (100, 300)
    assert standings(unplugged)["Per"].tally.hands == 3


def test_a_pi_that_knows_the_time_needs_no_tablet(data):
    for now in (EVENING, NEXT_WEEK):
        with Records(data, now) as records:
            play(records, walkover())
            nights = overview(records)
    assert nights == [("2026-03-06", 1, True), ("2026-03-13", 1, False)]


def test_a_night_ended_by_mistake_can_be_reopened_but_not_next_week(records):
    records.set_time(EVENING)
    play(records, walkover())
    records.end_night(1)
    records.reopen_night(1)
    play(records, walkover())
    assert overview(records) == [("2026-03-06", 2, False)]
    records.set_time(NEXT_WEEK)
    with pytest.raises(RecordsError, match="latest night"):
        records.reopen_night(1)
