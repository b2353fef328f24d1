import pytest

from controller.settings import Settings
from controller.table import taps
from controller.table.prompt import Aiming, Cue, Status, Topic
from controller.table.table import AIMING_SECONDS, Table
from controller.table.taps import RefusedError
from tests.follower.felt import Felt
from tests.table.blind import ListJournal, act, deal, line, table_with, topics


def play_out(table):
    deal(table, "Kh 2c 4d")
    act(table, (1, "fold"), (6, "fold"))
    table.tap(taps.NewHand(deal=True))


def test_the_last_ruling_outlives_its_hand_and_can_be_flagged():
    journal = ListJournal()
    table = table_with(journal=journal)
    play_out(table)
    table.tap(taps.Flag(hand=1))
    assert (table.prompt.last.ruling.shares, table.prompt.last.flagged) == ({3: 1}, True)
    assert journal.flagged == {1}


def test_a_restart_shows_the_same_prompt():
    journal = ListJournal()
    table = table_with(journal=journal)
    play_out(table)
    deal(table, "Kh 2c 4d")
    act(table, "call", "raise")
    assert Table(table.settings, journal).prompt == table.prompt


@pytest.mark.parametrize("and_deal", [False, True])
def test_a_hand_closed_by_mistake_comes_back_with_its_game(and_deal):
    table = table_with("Kh 2c 4d", rotation=["stud", "razz"], hands_per_game=1)
    table.tap(taps.NewHand(deal=and_deal))
    assert table.prompt.game == "razz"
    table.tap(taps.Undo())
    assert (line(table), table.settings.game) == ((Cue.BRING_IN, 3, 500), "stud")


def test_until_its_first_card_a_hand_takes_new_seating_and_stakes():
    table = table_with(journal=(journal := ListJournal()))
    play_out(table)
    table.change(players={1: "Kari", 2: "Åse"}, small_bet=20)
    deal(table, "Kh 2c")
    table.change(small_bet=40)
    assert (line(table), table.prompt.at(3).name) == ((Cue.BRING_IN, 1, 1000), None)
    assert Table(table.settings, journal).prompt == table.prompt


def test_a_hand_closed_early_has_no_winner():
    table = table_with("Kh 2c 4d")
    table.tap(taps.NewHand())
    assert (table.prompt.last, topics(table)) == (None, {Topic.UNFINISHED: ()})


def test_one_seats_fold_can_be_taken_back_later():
    table = table_with("Kh 2c 4d")
    act(table, (1, "fold"), (6, "raise"))
    table.tap(taps.Undo(seat=1))
    assert (table.prompt.at(1).status, table.prompt.at(6).wager) == (Status.LIVE, 1000)


def test_a_rotation_gives_each_game_a_round_and_passes_through_an_unknown_game():
    table = table_with(rotation=["stud", "other", "razz"])
    for _ in range(3):
        assert table.prompt.game == "stud"
        play_out(table)
    for _ in range(3):
        assert table.prompt.cue is Cue.OTHER_GAME
        table.tap(taps.NewHand())
    assert table.prompt.game == "razz"


@pytest.mark.parametrize(("dealer_seat", "firsts"), [(None, [1, 3, 6, 1]), (3, [6, 6, 6, 6])])
def test_the_deck_passes_unless_one_person_deals(dealer_seat, firsts):
    table = table_with(dealer_seat=dealer_seat)
    for first in firsts:
        assert table.prompt.next_card == first
        play_out(table)


def test_a_game_changed_mid_hand_is_judged_anew_and_kept():
    table = table_with("Kh 2c 4d")
    table.tap(taps.ChooseGame(game="razz"))
    assert line(table) == (Cue.BRING_IN, 1, 500)
    table.tap(taps.NewHand())
    assert table.prompt.game == "razz"


def test_new_stakes_wait_for_the_next_hand():
    table = table_with("Kh 2c 4d")
    table.change(small_bet=50)
    assert table.prompt.limit == 1000
    table.tap(taps.NewHand(deal=True))
    assert table.prompt.limit == 5000


def test_one_player_is_not_a_game():
    with pytest.raises(RefusedError, match="two players"):
        table_with(sitting_out=[1, 3])


def test_aiming_notes_buttons_and_times_out():
    now = [0]
    table = Table(Settings(), clock=lambda: now[0])
    table.tap(taps.Aim(light=4))
    table.tap(taps.Press(button=7))
    table.tick()
    assert (table.prompt.cue, table.prompt.aiming) == (Cue.AIMING, Aiming(light=4, pressed=7))
    now[0] += AIMING_SECONDS
    table.tick()
    assert table.prompt.cue is Cue.READY


def test_cards_left_lying_when_the_night_ends_begin_no_new_hand():
    felt = Felt().play({1: "Kh", 3: "2c"})
    felt.tap(taps.NewHand())
    felt.journal.hands.clear()
    felt.table.reload()
    felt.camera_returns()
    felt.wait(20)
    assert felt.prompt.hand is None
    felt.sweep()
    assert felt.play({1: "Qh", 3: "3c"}).boards == {1: "Qh", 3: "3c"}


def test_the_number_of_a_hand_that_was_taken_back_is_not_used_again():
    table = table_with("Kh 2c 4d")
    table.tap(taps.NewHand(deal=True))
    table.tap(taps.Undo())
    table.tap(taps.NewHand(deal=True))
    assert table.prompt.hand == 3
