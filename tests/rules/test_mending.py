"""Undoing, correcting, overruling, and playing on after a mishap."""

from controller.rules import (
    DECK,
    GAMES,
    Card,
    ChangeGame,
    Correct,
    CountPots,
    Deal,
    End,
    Hand,
    Mishap,
    Overrule,
    Undo,
)
from tests.rules.scripts import deal, live_hand, shares, show, tap, undo_last


def shown_down():
    hand = live_hand("Kc 4d", "Kd 5d", "2s 6c", "8c Qd")
    show(hand, "3h Th Js", "7s 2h Ac")
    return hand


def test_any_event_can_be_undone_and_so_can_an_undo():
    hand = live_hand("Kc 4d 9h")
    tap(hand, "2 bet, 3 bet, 1 call")
    hand.push(Undo(5))
    assert hand.wagers == {1: 10, 2: 10, 3: 10}
    undo_last(hand)
    assert hand.wagers == {1: 20, 2: 10, 3: 20}


def test_a_corrected_card_stays_so_whatever_the_camera_sees():
    hand = live_hand("Kc 4d", "Kd 5d", "2s 6c", "8c Qd")
    hand.push(Correct(1, 3, Card("9d")))
    hand.push(Deal(1, 4, Card("Kd"), by="camera"))
    show(hand, "3h Th Js Kc Kd 2s 8c", "7s 2h Ac")
    assert ("".join(hand.cards(1)), hand.ruling.winners) == ("3hThKc9d2s8cJs", (2,))


def test_a_correction_recomputes_the_betting_after_it():
    hand = live_hand("Kc 4d 9h")
    tap(hand, "1 bet")
    hand.push(Correct(3, 2, Card("2h")))
    assert hand.wagers == {1: 10, 3: 3}


def test_the_game_can_be_changed_mid_hand():
    hand = shown_down()
    hand.push(ChangeGame(GAMES["stud8"]))
    assert shares(hand.ruling) == {1: "1/2", 2: "1/2"}


def test_an_ended_hand_keeps_the_ruling_as_announced():
    hand = shown_down()
    hand.push(End(hand.ruling))
    events = [hand.events[0], ChangeGame(GAMES["razz"]), *hand.events[1:]]
    assert Hand(events).ruling.winners == (1,)
    assert Hand([*events, Undo(len(events) - 1)]).ruling.winners == (2,)


def test_a_ruling_is_overruled_on_the_record_also_after_the_end():
    hand = shown_down()
    hand.push(CountPots((101,)))
    hand.push(End(hand.ruling))
    hand.push(Overrule("agreed to chop", high=(1,), low=(2,)))
    assert (hand.ruling.amounts, hand.ruling.pots[0].overruled) == ({1: 51, 2: 50}, "agreed to chop")
    undo_last(hand)
    assert hand.ruling.amounts == {1: 101}


def test_an_overruling_decides_a_hand_that_nothing_else_can():
    hand = live_hand("Kc 4d 9h")
    hand.push(Overrule("cards thrown in", high=(1, 3)))
    assert shares(hand.ruling) == {1: "1/2", 3: "1/2"}


def test_both_hole_cards_up_kill_the_hand_and_return_its_ante():
    hand = live_hand("Kc 4d 9h")
    hand.push(Mishap("both_hole_cards_up", 2))
    tap(hand, "3 bring_in, 1 fold")
    assert (hand.net, hand.problems) == ({1: -1, 3: 1}, ())


def test_a_wrong_bring_in_is_described_and_can_be_left_to_stand():
    hand = live_hand("Kc 4d 9h")
    tap(hand, "3 bring_in")
    assert [(problem.what, problem.expected_seat) for problem in hand.problems] == [("wrong_bring_in", 2)]
    hand.push(Mishap("wrong_bring_in", 3))
    assert (hand.problems, hand.opener.seat, hand.to_act) == ((), 3, 1)


def test_action_out_of_turn_goes_back_but_an_early_fold_stands():
    hand = live_hand("Kc 4d 9h Qs")
    tap(hand, "2 bring_in, 4 bet")
    hand.push(Mishap("out_of_turn", 4))
    assert (hand.to_act, hand.wagers) == (3, {2: 3})
    tap(hand, "4 fold")
    hand.push(Mishap("out_of_turn", 4))
    assert (hand.to_act, hand.live) == (3, (1, 2, 3))


def test_a_street_dealt_early_is_set_aside_and_dealt_again():
    hand = live_hand("Kc 4d 9h")
    tap(hand, "2 bring_in, 3 bet")
    deal(hand, "Kd 5d")
    hand.push(Mishap("early_street"))
    assert (hand.to_act, hand.boards[1]) == (1, ("Kc",))
    tap(hand, "1 fold, 2 call")
    deal(hand, "4s 2c")
    assert (hand.boards, hand.pots[0].amount, hand.problems) == ({2: ("4d", "4s"), 3: ("9h", "2c")}, 23, ())


def test_cards_set_aside_are_missing_from_the_deck():
    streets = [" ".join(DECK[start : start + 7]) for start in range(0, 35, 7)]
    hand = live_hand(*streets[:2])
    hand.push(Mishap("early_street"))
    deal(hand, *streets[2:])
    assert (hand.short_deck.cards_left, hand.short_deck.shared_card) == (3, True)


def test_a_seventh_card_dealt_up_stays_and_opens_nothing():
    hand = live_hand("Kc 4d", "Qd 5d", "2s 6c", "8c Jd")
    hand.push(Deal(2, 7, Card("Jh")))
    hand.push(Mishap("seventh_up", 2))
    assert (hand.street, hand.opener.seat) == (7, 1)
    tap(hand, "2 all_in")
    show(hand, "3h Th 9s", "7s 2h")
    assert (hand.run_out, hand.ruling.winners) == (True, (2,))


def test_a_misdeal_is_dealt_again_for_the_same_antes():
    hand = live_hand("Kc 4d 9h")
    tap(hand, "2 bring_in")
    hand.push(Mishap("misdeal"))
    deal(hand, "4d Kc 2s")
    tap(hand, "3 bring_in")
    assert (hand.pots[0].amount, hand.problems) == (6, ())


def test_identical_cards_void_the_hand():
    hand = shown_down()
    hand.push(Mishap("identical_cards"))
    assert (hand.void, hand.ruling, hand.net, hand.options(1)) == (True, None, {1: 0, 2: 0}, ())
