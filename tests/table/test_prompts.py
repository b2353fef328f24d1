from fractions import Fraction

import pytest

from controller.rules import Card
from controller.table import taps
from controller.table.prompt import Cue, PotView, Status, Topic
from controller.table.taps import RefusedError
from tests.table.blind import act, deal, line, show, table_with, topics

TO_SIXTH = ("Kh 2c 4d", "Kd 3c 5d", "9s 7h 7d", "Jc Qs Qd")


def test_cards_alone_name_the_bring_in_and_each_opener():
    table = table_with("Kh 2c")
    assert line(table) == (Cue.DEALING, 6, None)
    assert table.prompt.first is None
    deal(table, "4d")
    assert (*line(table), table.prompt.card) == (Cue.BRING_IN, 3, 500, "2c")
    deal(table, "5h 3c 4s")
    assert line(table) == (Cue.OPENS, 6, 1000)
    assert topics(table) == {Topic.OPEN_PAIR: (6,)}
    deal(table, "Ks 9c 9d")
    assert line(table) == (Cue.OPENS, 1, 2000)
    assert table.prompt.pots == (PotView((1, 3, 6), None),)


def test_the_pedals_play_a_round_without_naming_a_seat():
    table = table_with("Kh 2c 4d")
    act(table, "call")
    assert line(table) == (Cue.TO_ACT, 6, 500)
    act(table, "raise", "raise")
    assert (*line(table), table.prompt.raises_left) == (Cue.TO_ACT, 3, 1500, 2)
    act(table, "fold", "call")
    assert table.prompt.cue is Cue.DEAL
    assert table.prompt.pots == (PotView((1, 6), 4800, exact=True),)


def test_a_raise_past_the_cap_is_refused():
    table = table_with("Kh 2c 4d")
    act(table, "raise", "raise", "raise", "raise")
    with pytest.raises(RefusedError, match="cannot raise"):
        act(table, "raise")


def test_a_split_is_in_shares_until_the_pot_is_typed():
    table = table_with(*TO_SIXTH, game="stud8")
    table.tap(taps.DealSeventh())
    show(table, {1: "Ks 9d 2s"})
    assert (table.prompt.cue, table.prompt.waiting) == (Cue.SHOW, (3, 6))
    show(table, {3: "Ah 4h 5s", 6: "As 2h 3h"})
    ruling = table.prompt.outcome.ruling
    assert ruling.shares == {1: Fraction(1, 2), 3: Fraction(1, 4), 6: Fraction(1, 4)}
    assert ruling.amounts is None
    table.tap(taps.CountPots(amounts=(10100,)))
    assert table.prompt.outcome.ruling.amounts == {1: 5100, 3: 2500, 6: 2500}


def test_a_folded_board_is_gone_and_raises_no_warning():
    table = table_with("Kh 2c 4d")
    act(table, (1, "fold"))
    assert table.prompt.at(1).status is Status.FOLDED
    assert "Kh" not in repr(table.prompt)
    deal(table, "Kh 9s")
    assert Topic.DUPLICATE not in topics(table)


def test_a_card_on_two_live_boards_is_pointed_out():
    assert topics(table_with("Kh 2c Kh"))[Topic.DUPLICATE] == (1, 6)


def test_fixing_a_card_changes_the_bring_in():
    table = table_with("Kh 2c 4d")
    table.tap(taps.FixCard(seat=3, position=2, card=Card("Qc")))
    assert line(table) == (Cue.BRING_IN, 6, 500)


def test_a_hole_card_cannot_be_typed_before_it_is_shown():
    with pytest.raises(RefusedError, match="no such card"):
        table_with("Kh 2c 4d").tap(taps.FixCard(seat=3, position=0, card=Card("Qc")))


def test_a_seat_button_bets_for_the_seat_that_it_was_matched_to():
    table = table_with("Kh 2c 4d", buttons={6: 2, 2: 6})
    table.tap(taps.Press(button=2))
    assert table.prompt.at(6).wager == 1000


def test_an_overruled_pot_goes_where_the_table_says():
    table = table_with(*TO_SIXTH)
    show(table, {1: "Ks 9d 2s", 3: "Ah 4h 5s", 6: "As 2h 3h"})
    table.tap(taps.Overrule(high=(3,), reason="Kari's hand touched the muck"))
    assert table.prompt.outcome.ruling.shares == {3: 1}


def test_a_mishap_is_shown_until_play_goes_on():
    table = table_with("Kh 2c 4d", "5h 3c 4s")
    table.tap(taps.ReportMishap(mishap="early_street"))
    assert (table.prompt.street, Topic.MISHAP in topics(table)) == (3, True)
    deal(table, "9h")
    assert Topic.MISHAP not in topics(table)


def test_a_fold_on_an_unseen_seventh_street_may_have_been_to_the_bet_on_sixth():
    table = table_with("2c 9d Kh", "3c 4d 5h", "7c 8d Jh", "Tc Qd Ah")
    act(table, (6, "raise"), (6, "raise"), (1, "fold"))
    (pot,) = table.prompt.pots
    assert (pot.amount, pot.exact) == (300 + 1500 + 2 * 2000 + 2000, False)
