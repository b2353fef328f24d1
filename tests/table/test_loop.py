import pytest

from controller.errors import InputError
from controller.table import taps
from controller.table.loop import Loop
from controller.table.taps import RefusedError
from tests.table.blind import ListJournal, table_with

RAISE = taps.Act(action="raise")


def test_a_tap_is_in_the_journal_before_it_is_answered():
    journal = ListJournal()
    with Loop(table_with("Kh 2c 4d", journal=journal)) as loop:
        prompt = loop.tap(RAISE)
        assert journal.hands[1][-1].move == "bet"
        assert loop.prompts.value is prompt


def test_a_retry_and_a_second_tablet_do_not_raise_again():
    with Loop(table_with("Kh 2c 4d")) as loop:
        seen = loop.prompts.value.revision
        first = loop.tap(RAISE, seen, "a")
        assert loop.tap(RAISE, seen, "a") == first
        with pytest.raises(RefusedError) as refusal:
            loop.tap(RAISE, seen, "b")
        assert (refusal.value.reason, loop.prompts.value) == ("stale", first)


def test_a_bad_setting_changes_nothing_and_the_table_goes_on():
    saved = []
    with Loop(table_with(), save=lambda settings: not saved.append(settings)) as loop:
        with pytest.raises(InputError, match="big bet"):
            loop.change(big_bet=5)
        loop.change(big_bet=30)
        assert [settings.stakes.big_bet for settings in saved] == [3000]
        assert loop.responsive
    assert not loop.responsive


def test_settings_that_cannot_be_saved_are_used_and_said_to_be_unsaved():
    with Loop(table_with(), save=lambda settings: False) as loop:
        loop.change(language="nb")
        assert (loop.settings.language, loop.prompts.value.saving) == ("nb", False)


def test_a_closed_table_refuses_at_once():
    with Loop(table_with()) as loop:
        pass
    with pytest.raises(RefusedError, match="closed"):
        loop.tap(RAISE)
