"""Playing on, by taps, from a deal or a tap that went wrong."""

from controller.rules import Card
from controller.table import taps
from controller.table.prompt import Cue
from tests.table.blind import act, called_down, deal, line, table_with


def report(table, mishap, seat=None):
    table.tap(taps.ReportMishap(mishap=mishap, seat=seat))


def test_a_dead_hand_leaves_the_others_to_play():
    table = table_with()
    report(table, "both_hole_cards_up", 1)
    deal(table, "9d Kh")
    act(table, "call", "fold")
    assert table.prompt.outcome.ruling.amounts == {3: 200}


def test_a_dead_hand_of_two_leaves_nothing_to_play_for():
    table = table_with(players={1: "Kari", 2: "Ola"})
    report(table, "both_hole_cards_up", 1)
    assert table.prompt.cue is Cue.VOID


def test_a_bring_in_by_pedal_goes_to_the_wrong_player_who_really_made_it():
    table = table_with("2c 9d Kh")
    act(table, "call")
    report(table, "wrong_bring_in", 3)
    assert line(table) == (Cue.TO_ACT, 6, 500)
    assert [table.prompt.at(seat).wager for seat in (1, 3)] == [None, 500]


def test_an_early_fifth_street_is_set_aside():
    table = called_down(4)
    act(table, "raise")
    deal(table, "7c 8d")
    report(table, "early_street")
    assert (line(table), len(table.prompt.at(1).board)) == ((Cue.TO_ACT, 1, 1000), 2)


def test_an_early_seventh_street_that_came_unseen_leaves_sixth_alone():
    table = called_down(6)
    act(table, "raise", "call")
    report(table, "early_street")
    assert (line(table), len(table.prompt.at(1).board)) == ((Cue.TO_ACT, 3, 2000), 4)


def test_one_undo_takes_back_a_first_card_at_the_wrong_seat():
    table = table_with()
    table.tap(taps.DealCard(card=Card("2c"), seat=3))
    table.tap(taps.Undo())
    assert (table.prompt.next_card, table.prompt.can_undo) == (1, False)


def test_the_pedal_plays_on_into_a_seventh_street_that_the_camera_missed():
    table = called_down(6)
    act(table, "raise", "call", "call", "raise")
    assert (line(table), table.prompt.street) == ((Cue.TO_ACT, 1, 2000), 7)
