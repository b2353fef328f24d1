"""People have the last word, with the camera running and after a restart."""

import pytest

from controller.table import taps
from controller.table.prompt import Cue, Topic
from tests.follower.felt import DOOR, Felt

THREE = {1: "Kh", 3: "2c", 6: "9d"}
NAMES = {1: "Kari", 3: "Ola", 6: "Per"}


@pytest.fixture(params=["running", "restarted"])
def go_on(request):
    def go_on(felt):
        if request.param == "restarted":
            felt.restart()
        for seat in THREE:
            felt.cover(seat), felt.wait(0.4), felt.uncover(seat), felt.wait(3)

    return go_on


def test_an_undone_card_stays_undone_until_another_takes_its_place(go_on):
    felt = Felt().play({1: "Kh 3d", 3: "2c 5d", 6: "9d As"})
    felt.tap(taps.Undo())
    go_on(felt)
    assert felt.boards == {1: "Kh 3d", 3: "2c 5d", 6: "9d"}
    felt.things[6].pop()
    felt.wait(1)
    felt.street({6: "9s"})
    assert (felt.boards[6], felt.prompt.first) == ("9d 9s", 6)


@pytest.mark.parametrize("seat", THREE)
def test_the_hand_goes_on_past_an_undone_card(go_on, seat):
    felt = Felt().play({1: "Kh 3d", 3: "2c 5d", 6: "9d As"})
    felt.tap(taps.Undo(seat=seat))
    go_on(felt)
    fifth = {1: "Kd", 3: "7d", 6: "4s"}
    felt.street(fifth)
    assert (felt.prompt.street, felt.boards[seat]) == (5, f"{THREE[seat]} ?? {fifth[seat]}")


def test_a_corrected_card_stays_corrected_to_the_showdown(go_on):
    felt = Felt().play({1: "Kh 3d", 3: "2c 5h", 6: "9d As"})
    felt.tap(taps.FixCard(seat=3, position=3, card="5d"))
    go_on(felt)
    assert (felt.boards[3], felt.notices) == ("2c 5d", {})
    felt.fold(6)
    felt.street({1: "Kd", 3: "7d"})
    felt.street({1: "7c", 3: "8s"})
    felt.table_hand(1, "Ks Kh 3d 9c Kd 7c 2h")
    felt.table_hand(3, "2c Ad 5h 7d Td 8s Qd")
    assert felt.winners == (3,)


def test_an_undone_fold_stays_undone(go_on):
    felt = Felt().play(THREE)
    cards = felt.lift(3)
    felt.wait(2)
    felt.tap(taps.Undo())
    go_on(felt)
    assert felt.boards == THREE
    felt.things[3] = cards
    felt.wait(1)
    felt.fold(3)
    assert list(felt.boards) == [1, 6]


def test_a_seat_that_was_passed_by_stays_in_when_that_is_undone(go_on):
    felt = Felt().play(THREE)
    felt.street({1: "3d", 6: "As"})
    felt.tap(taps.Undo(seat=3))
    go_on(felt)
    assert felt.boards == {1: "Kh 3d", 3: "2c", 6: "9d As"}


def test_a_tapped_fold_stands_though_the_cards_lie_there(go_on):
    felt = Felt().play(THREE)
    felt.tap(taps.Act(action="fold", seat=6))
    go_on(felt)
    felt.deal({1: "3d", 3: "5d"})
    assert felt.boards == {1: "Kh 3d", 3: "2c 5d"}


def test_an_undone_show_stays_undone(go_on):
    felt = Felt().play({1: "Kh 3d Kd 7c", 3: "2c 5d 7d 8s", 6: "9d As 4s Jc"})
    felt.seventh(*THREE)
    felt.table_hand(1, "Ks Kh 3d 9c Kd 7c 2h")
    felt.tap(taps.Undo())
    go_on(felt)
    felt.cover(1, x=4, width=3)
    felt.wait(3)
    assert felt.prompt.at(1).tabled == ()


def test_a_seat_that_is_all_in_is_not_folded_for_moving_its_cards():
    felt = Felt().play(THREE)
    felt.tap(taps.Act(action="all_in", seat=3))
    felt.fold(3)
    assert felt.boards == THREE


@pytest.mark.parametrize("tap_first", [True, False])
@pytest.mark.parametrize("seen", ["3d", "3h"])
def test_a_tapped_card_and_the_cameras_reading_of_it_are_one_card(tap_first, seen):
    felt = Felt().play(THREE)
    steps = [lambda: felt.tap(taps.DealCard(card="3d")), lambda: felt.deal({1: seen})]
    for step in steps if tap_first else reversed(steps):
        step()
    felt.street({3: "5d", 6: "As"})
    felt.street({1: "Kd", 3: "7d", 6: "4s"})
    assert (felt.boards, felt.notices) == ({1: "Kh 3d Kd", 3: "2c 5d 7d", 6: "9d As 4s"}, {})


def test_a_hand_begun_by_a_tap_takes_its_seats_and_order_from_the_cards():
    felt = Felt(players=NAMES)
    felt.tap(taps.NewHand(deal=True))
    felt.play({3: "2c", 6: "9d", 8: "Js", 1: "Kh"})
    assert [player.seat for player in felt.hands[0].players] == [3, 6, 8, 1]


def test_the_camera_leaves_a_hand_alone_that_it_cannot_see():
    felt = Felt(players=NAMES)
    felt.tap(taps.NewHand(deal=True))
    for card in THREE.values():
        felt.tap(taps.DealCard(card=card))
    felt.wait(60)
    felt.restart()
    felt.wait(5)
    assert felt.boards == THREE


def test_the_camera_takes_over_a_hand_that_was_tapped_in():
    felt = Felt(players=NAMES)
    felt.camera_fails()
    felt.tap(taps.NewHand(deal=True))
    felt.play(THREE)
    for card in THREE.values():
        felt.tap(taps.DealCard(card=card))
    felt.camera_returns()
    felt.fold(1)
    felt.deal({3: "5d", 6: "As"})
    assert felt.boards == {3: "2c 5d", 6: "9d As"}


def test_the_cards_of_a_hand_closed_by_a_tap_begin_no_new_one(go_on):
    felt = Felt().play(THREE)
    felt.tap(taps.NewHand())
    go_on(felt)
    felt.street({1: "3d", 3: "5d", 6: "As"})
    assert (felt.prompt.hand, len(felt.hands)) == (None, 1)
    felt.sweep()
    assert felt.play(THREE).boards == THREE


def test_a_hand_that_is_opened_again_stays_open_until_new_cards_come():
    felt = Felt().play({1: "Kh", 3: "2c"})
    felt.fold(3)
    felt.sweep()
    felt.tap(taps.Undo())
    felt.wait(60)
    assert felt.prompt.cue is Cue.DECIDED
    felt.play(THREE)
    assert (felt.hands[0].ruling.winners, felt.boards) == ((1,), THREE)


def test_after_a_misdeal_the_same_hand_is_dealt_again():
    felt = Felt().play(THREE)
    felt.tap(taps.ReportMishap(mishap="misdeal"))
    felt.wait(5)
    assert not any(felt.boards.values())
    felt.sweep()
    felt.play({1: "Kh", 3: "Qc", 6: "4d"})
    assert (len(felt.hands), felt.prompt.first) == (1, 6)


def test_a_street_that_the_dealer_calls_early_is_not_dealt_again_by_the_camera(go_on):
    felt = Felt().play({1: "Kh 3d", 3: "2c 5d", 6: "9d As"})
    felt.tap(taps.ReportMishap(mishap="early_street"))
    go_on(felt)
    assert felt.boards == THREE
    felt.street({1: "Kd", 3: "7d", 6: "4s"})
    assert felt.boards == {1: "Kh Kd", 3: "2c 7d", 6: "9d 4s"}


def test_after_a_gap_one_street_and_a_fold_are_caught_up_with():
    felt = Felt().play(THREE)
    felt.camera_fails()
    felt.fold(3)
    felt.street({1: "3d", 6: "As"})
    felt.camera_returns()
    felt.wait(1)
    assert felt.boards == {1: "Kh 3d", 6: "9d As"}


def test_after_a_gap_a_covered_board_is_still_in():
    felt = Felt().play(THREE)
    felt.cover(3)
    felt.restart()
    felt.wait(10)
    assert felt.boards == THREE


@pytest.mark.parametrize("meanwhile", ["swept", "two streets", "next hand"])
def test_after_a_gap_a_hand_whose_boards_no_longer_match_is_unfinished(meanwhile):
    felt = Felt().play(THREE)
    felt.camera_fails()
    if meanwhile == "two streets":
        felt.street({1: "3d", 3: "5d", 6: "As"})
        felt.street({1: "Kd", 3: "7d", 6: "4s"})
    else:
        felt.sweep()
    if meanwhile == "next hand":
        felt.play({1: "Qh 3h", 3: "Jc 4h", 6: "8d 5h"})
    felt.restart()
    felt.wait(10)
    assert (felt.hands[0].ended, felt.hands[0].ruling, len(felt.hands)) == (True, None, 1)
    assert Topic.UNFINISHED in felt.notices


def test_after_a_gap_a_new_hand_on_third_street_is_followed():
    felt = Felt().play(THREE)
    felt.camera_fails()
    felt.sweep()
    for seat, card in {1: "Qh", 3: "Jc", 6: "8d"}.items():
        felt.put(seat, 0), felt.put(seat, DOOR, card)
    felt.camera_returns()
    felt.wait(1)
    assert (felt.hands[0].ruling, felt.prompt.hand, felt.prompt.first) == (None, 2, 6)
