"""Actions as optional evidence at a live table."""

import pytest

from controller.rules import PRESETS, Act, CountPots, DealSeventh, Stakes
from tests.rules.scripts import deal, live_hand, offers, pots, shares, show, tap

STREETS = ("Kc 4d 9h", "Qd 5d 8s", "2s 6c Jh", "8c Td 3s")
ALL = (1, 2, 3)


def verbs(hand, street):
    return [
        (action.seat, action.verb)
        for action in hand.actions
        if action.street == street and not action.implied
    ]


def test_nobody_is_to_act_until_an_action_is_entered():
    hand = live_hand(STREETS[0])
    assert (hand.to_act, hand.to_call(3), hand.raises_left, hand.actions) == (None, None, None, ())
    assert offers(hand, 2) == ["bring_in 3", "complete 10"]
    assert offers(hand, 1) == ["call 3", "complete 10", "fold"]
    tap(hand, "2 bring_in")
    assert (hand.to_act, hand.to_call(3), hand.raises_left) == (3, 3, 3)
    tap(hand, "3 call, 1 call")
    assert (hand.to_act, hand.round_over, pots(hand)) == (None, True, [(ALL, 12, "exact")])


def test_a_bet_implies_the_calls_before_it_and_the_next_card_those_after():
    hand = live_hand(STREETS[0])
    tap(hand, "1 bet")
    assert (hand.wagers, hand.to_act, hand.to_call(2)) == ({1: 10, 2: 3, 3: 3}, 2, 7)
    deal(hand, STREETS[1])
    assert (pots(hand), hand.to_act) == ([(ALL, 33, "at_least")], 1)


def test_a_fold_seen_late_withdraws_the_implied_call():
    hand = live_hand(*STREETS[:2])
    tap(hand, "1 bet")
    deal(hand, "2s 6c")
    assert hand.pots[0].amount == 42
    tap(hand, "3 gone")
    assert pots(hand) == [((1, 2), 32, "at_least")]


def test_a_seat_that_may_have_called_before_it_folded_leaves_the_pot_inexact():
    hand = live_hand(STREETS[0])
    tap(hand, "2 bring_in, 1 bet, 2 call, 3 gone")
    assert pots(hand) == [((1, 2), 23, "at_least")]


def test_the_camera_may_see_a_fold_before_or_after_the_taps():
    for taps in (
        "2 bet, 3 gone, 1 call",
        "3 gone, 2 bet, 1 call",
        "2 bet, 1 call, 3 gone",
        "2 bet, 3 gone, 3 fold, 1 call",
    ):
        hand = live_hand(STREETS[0])
        tap(hand, taps)
        assert (pots(hand), hand.problems) == ([((1, 2), 23, "exact")], ())


def test_a_tap_may_land_on_either_side_of_the_next_cards():
    hand = live_hand(*STREETS[:2])
    hand.push(Act(3, "bet", street=3))
    assert (hand.pots[0].amount, hand.to_call(2)) == (33, 0)
    hand = live_hand(STREETS[0])
    tap(hand, "2 bring_in, 3 call, 1 call, 1 bet")
    deal(hand, STREETS[1])
    assert (verbs(hand, 4), hand.to_act) == ([(1, "bet")], 2)


def test_a_fold_that_no_bet_explains_leaves_the_pot_uncounted():
    hand = live_hand(*STREETS[:2])
    hand.push(Act(3, "bet", street=3))
    tap(hand, "2 gone")
    assert pots(hand) == [((1, 3), None, "not_counted")]
    tap(hand, "1 bet")
    assert pots(hand) == [((1, 3), 43, "at_least")]


def test_a_call_said_twice_is_one_call():
    hand = live_hand(STREETS[0])
    tap(hand, "2 bet, 3 call, 3 call")
    assert (hand.to_act, hand.problems) == (1, ())


def test_a_raise_past_the_cap_is_followed_and_described():
    hand = live_hand(STREETS[0])
    tap(hand, "2 bet, 3 bet, 1 bet, 2 bet")
    assert (hand.raises_left, offers(hand, 3)) == (0, ["call 40", "fold"])
    tap(hand, "3 bet")
    assert ([problem.what for problem in hand.problems], hand.to_call(1)) == (["capped"], 20)


def test_the_big_bet_stays_open_until_it_is_chosen():
    hand = live_hand("Kc 4d 9h", "Kd 5d 8s")
    tap(hand, "1 bet, 2 bet")
    assert (offers(hand, 3), offers(hand, 1)) == (
        ["call 20", "raise 30", "fold"],
        ["call 20", "raise 30", "raise 40", "fold"],
    )
    tap(hand, "1 big")
    assert (hand.limit, hand.big_bet_seats, offers(hand, 2)) == (20, (), ["call 40", "raise 60", "fold"])


def test_a_bet_that_may_be_on_an_unseen_seventh_is_never_called_a_raise():
    hand = live_hand(*STREETS)
    tap(hand, "1 bet")
    assert (hand.either_street, hand.to_call(2), offers(hand, 2)) == (
        True,
        None,
        ["call", "bet_or_raise 20", "fold"],
    )
    tap(hand, "3 bet")
    hand.push(DealSeventh())
    assert verbs(hand, 6) == [(1, "bet"), (3, "bet_or_raise")]
    assert pots(hand) == [(ALL, 132, "at_least")]


def test_seventh_street_is_known_by_the_backs_or_by_the_betting():
    hand = live_hand(*STREETS)
    tap(hand, "1 bet, 3 bet")
    hand.push(DealSeventh(by="camera"))
    tap(hand, "2 bet")
    assert (verbs(hand, 6), verbs(hand, 7), hand.to_call(3)) == ([(1, "bet"), (3, "raise")], [(2, "bet")], 20)
    hand = live_hand(*STREETS)
    tap(hand, "1 bet, 1 bet")
    assert (hand.street, verbs(hand, 7), hand.either_street) == (7, [(1, "bet")], False)


def test_a_pot_becomes_amounts_once_the_dealer_confirms_it():
    hand = live_hand(*STREETS)
    tap(hand, "1 bet")
    show(hand, "Ks 3h 4c", "7h Ac 2h", "2c 3c 4s")
    assert (shares(hand.ruling), hand.ruling.amounts) == ({1: "1"}, None)
    hand.push(CountPots((72,)))
    assert (hand.ruling.amounts, hand.net) == ({1: 72}, {1: 48, 2: -24, 3: -24})
    hand.push(CountPots((100,)))
    assert (hand.ruling.amounts, hand.net) == ({1: 100}, None)


def test_a_count_goes_out_of_date_when_more_is_dealt():
    hand = live_hand(STREETS[0])
    hand.push(CountPots((33,)))
    deal(hand, STREETS[1])
    assert pots(hand) == [(ALL, 33, "at_least")]


def test_side_pots_with_no_taps_but_the_all_in_and_the_counts():
    hand = live_hand(*STREETS[:2], game="stud8")
    tap(hand, "1 all_in")
    assert (hand.opener.seat, hand.to_act) == (2, None)
    assert pots(hand) == [(ALL, None, "not_counted"), ((2, 3), None, "not_counted")]
    hand.push(CountPots((45, None)))
    deal(hand, *STREETS[2:])
    show(hand, "Ks Kh 4c", "7h Ac 2h", "Jc 3c 4s")
    assert [shares(pot) for pot in hand.ruling.pots] == [{1: "1/2", 2: "1/2"}, {2: "1/2", 3: "1/2"}]
    assert hand.ruling.shares == {}
    hand.push(CountPots((None, 80)))
    assert hand.ruling.amounts == {1: 23, 2: 62, 3: 40}


def test_an_all_in_entered_late_cuts_down_the_call_that_was_implied():
    hand = live_hand(STREETS[0])
    tap(hand, "2 bet, 1 bet, 3 all_in 6")
    deal(hand, STREETS[1])
    assert pots(hand) == [(ALL, 21, "at_least"), ((1, 2), 28, "at_least")]


def test_the_dealer_may_ante_for_all():
    hand = live_hand("Kc 4d 9h", stakes=Stakes.of(10, 20, dealer_antes=True))
    tap(hand, "2 bring_in, 3 fold, 1 fold")
    assert hand.net == {1: 0, 2: 3, 3: -3}


@pytest.mark.parametrize(
    ("house", "sixth", "seventh", "order"),
    [
        ("home", "2 bet", "", (2, 3, 1)),
        ("home", "", "", (3, 1, 2)),
        ("nordic", "2 bet", "", (1, 2, 3)),
        ("casino", "2 bet", "", (3, 1, 2)),
        ("nordic", "", "1 bet, 2 bet", (2, 3, 1)),
        ("home", "2 all_in 20", "", (3, 1, 2)),
    ],
)
def test_who_shows_first(house, sixth, seventh, order):
    hand = live_hand(*STREETS[:3], "8c Td 9s", house=PRESETS[house])
    if sixth:
        tap(hand, sixth)
    hand.push(DealSeventh(by="camera"))
    if seventh:
        tap(hand, seventh)
    assert hand.show_order == order
