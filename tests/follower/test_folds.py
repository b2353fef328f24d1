import pytest

from controller.table import taps
from controller.table.prompt import Cue, Topic
from tests.follower.felt import DOOR, Felt

FOUR = {1: "Kh", 3: "2c", 6: "9d", 8: "Js"}


@pytest.fixture
def felt():
    return Felt().play(FOUR)


def test_a_board_that_is_taken_away_is_folded(felt):
    felt.lift(3)
    felt.wait(0.6)
    assert list(felt.boards) == [1, 6, 8]


def test_a_board_that_is_turned_over_and_left_is_folded(felt):
    felt.turn_down(3)
    felt.wait(0.6)
    assert list(felt.boards) == [1, 6, 8]


def test_chips_elsewhere_in_the_zone_do_not_hide_a_fold(felt):
    felt.lift(3)
    felt.cover(3, x=45, width=12)
    felt.wait(0.6)
    assert list(felt.boards) == [1, 6, 8]


def test_a_covered_board_is_hidden_and_not_folded(felt):
    felt.cover(3)
    felt.wait(60)
    assert (felt.boards, felt.notices) == (FOUR, {Topic.HIDDEN: (3,)})
    felt.uncover(3)
    felt.wait(0.2)
    assert felt.notices == {}


def test_a_board_that_is_moved_under_glare_is_not_folded(felt):
    door = felt.up(3)[0]
    door.x, door.readable = 35, False
    felt.wait(5)
    assert felt.boards == FOUR


def test_a_fold_is_taken_back_when_the_same_cards_return(felt):
    cards = felt.lift(3)
    felt.wait(3)
    felt.things[3] = cards
    felt.wait(0.6)
    assert felt.boards == FOUR


def test_a_board_that_returns_with_the_next_card_is_in_again(felt):
    cards = felt.lift(3)
    felt.street({1: "3d", 6: "As", 8: "4h"})
    felt.things[3] = cards
    felt.street({3: "2d"})
    assert (felt.boards[3], felt.prompt.first) == ("2c 2d", 3)


def test_a_seat_that_the_deal_passes_by_has_folded(felt):
    felt.deal({1: "3d", 6: "As", 8: "4h"})
    felt.wait(0.2)
    assert (list(felt.boards), felt.prompt.first) == ([1, 6, 8], 6)
    felt.wait(20)
    assert felt.hands[0].folded == {3: 3}


def test_a_seat_that_was_only_skipped_is_in_again_when_its_card_comes(felt):
    felt.deal({1: "3d", 6: "As", 8: "4h"})
    felt.wait(2)
    felt.street({3: "2d"})
    assert (felt.boards[3], felt.prompt.first) == ("2c 2d", 3)


def test_a_covered_seat_is_not_passed_by(felt):
    felt.cover(3)
    felt.street({1: "3d", 6: "As", 8: "4h"})
    assert felt.notices == {Topic.UNSERVED: (6, 3), Topic.HIDDEN: (3,)}
    felt.uncover(3)
    felt.deal({3: "2d"})
    assert (felt.boards[3], felt.prompt.first) == ("2c 2d", 3)


def test_a_seat_that_is_covered_for_two_streets_catches_up(felt):
    felt.cover(3)
    felt.street({1: "3d", 6: "As", 8: "4h"})
    felt.street({1: "5d", 6: "7s", 8: "8h"})
    felt.uncover(3)
    felt.put(3, DOOR + 4, "2d"), felt.put(3, DOOR + 8, "Qd")
    felt.wait(3)
    assert (felt.boards[3], felt.prompt.street, felt.prompt.first) == ("2c 2d Qd", 5, 3)


def test_when_the_last_seat_is_unserved_one_tap_says_that_it_is_out(felt):
    felt.street({1: "3d", 3: "5d", 6: "As"})
    assert felt.notices == {Topic.UNSERVED: (6, 8)}
    assert not felt.has_told("3d 5d As")
    felt.tap(taps.Confirm())
    assert (list(felt.boards), felt.prompt.first) == ([1, 3, 6], 6)


def test_with_no_tap_the_next_street_says_that_the_last_seat_is_out(felt):
    felt.street({1: "3d", 3: "5d", 6: "As"})
    felt.deal({1: "Kd", 3: "7d", 6: "4s"})
    assert felt.boards == {1: "Kh 3d Kd", 3: "2c 5d 7d", 6: "9d As 4s"}


def test_with_no_tap_a_fold_says_that_the_deal_is_over(felt):
    felt.street({1: "3d", 3: "5d", 6: "As"})
    felt.fold(1)
    assert (felt.boards, felt.prompt.first) == ({3: "2c 5d", 6: "9d As"}, 6)


def test_the_last_board_left_wins_and_the_sweep_closes_the_hand(felt):
    for seat in (1, 3, 8):
        felt.fold(seat)
    assert felt.winners == (6,)
    felt.sweep()
    assert (felt.prompt.cue, felt.prompt.last.ruling.winners) == (Cue.READY, (6,))


def test_a_winner_who_throws_his_cards_in_soon_has_still_won():
    felt = Felt().play({1: "Kh", 3: "2c"})
    felt.lift(3)
    felt.wait(1.2)
    felt.sweep()
    assert felt.hands[0].ruling.winners == (1,)


@pytest.mark.parametrize("gap", [0.2, 0.6, 1.0])
def test_a_sweep_names_no_winner(felt, gap):
    felt.sweep(gap)
    assert not any(prompt.outcome for prompt in felt.prompts)
    assert (felt.hands[0].ended, felt.hands[0].ruling) == (True, None)
    assert Topic.UNFINISHED in felt.notices


def test_a_slow_sweep_leaves_no_winner_on_the_record(felt):
    felt.sweep(gap=1.8)
    assert (felt.hands[0].ended, felt.hands[0].ruling) == (True, None)


def test_a_deal_may_begin_while_the_winners_board_still_lies_there(felt):
    for seat in (1, 3, 8):
        felt.fold(seat)
    felt.holes(1, 3, 8)
    felt.lift(6)
    felt.holes(6)
    felt.deal({8: "Js", 1: "9d", 3: "Ah", 6: "3c"})
    assert felt.hands[0].ruling.winners == (6,)
    assert (felt.boards, felt.prompt.first) == ({1: "9d", 3: "Ah", 6: "3c", 8: "Js"}, 6)


def test_a_hand_whose_last_board_is_buried_in_chips_ends_with_the_next_deal(felt):
    for seat in (1, 3, 8):
        felt.fold(seat)
    felt.lift(6)
    felt.cover(6)
    felt.wait(5)
    felt.play({1: "Qd", 3: "Ah"})
    assert (felt.hands[0].ruling.winners, felt.boards) == ((6,), {1: "Qd", 3: "Ah"})


def test_a_fold_under_glare_does_not_win_when_the_winner_throws_in():
    felt = Felt().play({1: "Kh", 3: "2c"})
    felt.lift(3)
    felt.cover(3)
    felt.wait(4)
    felt.lift(1)
    for _ in range(20):
        felt.wait(0.2)
        assert felt.prompt.outcome is None
    felt.uncover(3)
    felt.wait(3)
    assert (felt.prompt.hand, felt.prompt.last) == (None, None)


def test_a_hidden_board_wins_once_it_is_seen_again():
    felt = Felt().play({1: "Kh", 3: "2c"})
    felt.cover(3)
    felt.wait(4)
    felt.lift(1)
    felt.wait(4)
    felt.uncover(3)
    felt.wait(1)
    assert felt.prompt.outcome.ruling.shares == {3: 1}


def test_a_knock_is_not_taken_for_seventh_street_when_those_it_shook_fold():
    felt = Felt().play({1: "Kh Kd 3s 4s", 3: "2c 5d 6h 7h", 6: "9d 9s Tc Jc"})
    felt.wait(2)
    felt.things[1][0].x -= 1  # Here the backs even seem to grow.
    for thing in (*felt.things[3], *felt.things[6]):
        thing.x -= 1
    felt.wait(2)
    felt.fold(6)
    felt.wait(9)
    assert (list(felt.boards), felt.prompt.street) == ([1, 3], 6)
