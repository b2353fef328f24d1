"""What the cards decide with no taps at all."""

from dataclasses import replace

import pytest

from controller.errors import InputError
from controller.rules import (
    DECK,
    GAMES,
    UNKNOWN,
    Card,
    Correct,
    Deal,
    DealSeventh,
    DealShared,
    DealtFirst,
    DealtIn,
    DealtOut,
    Doubt,
    Hand,
    HouseRules,
    Muck,
    Opener,
    Player,
    ShortDeck,
    Show,
    Stakes,
    Start,
    parse_cards,
)
from tests.rules.scripts import STAKES, deal, live_hand, pots, shares, show, tap

TO_SIXTH = ("Kc 4d 9h", "Kd 5d 9s", "2s 6c Jh", "8c Qd Js")


@pytest.mark.parametrize(
    ("game", "doors", "seat"),
    [("stud", "3s Ac 3d", 3), ("stud8", "Ad Qs Kc", 2), ("razz", "Qd Qs As", 2), ("razz", "Ah 2c", 2)],
)
def test_the_bring_in(game, doors, seat):
    assert live_hand(doors, game=game).opener == Opener(seat, Card(doors.split()[seat - 1]))


@pytest.mark.parametrize(
    ("game", "streets", "seat"),
    [
        ("stud", ("Ac 3d", "Qc 3h"), 2),
        ("stud", ("9h 2c", "Th 2d", "Jh 7s", "Qh 5s"), 2),
        ("stud", ("Jc Jd", "Jh Js", "9c 9d", "3c 4d"), 2),
        ("stud8", ("2c Kd", "3c Qd"), 2),
        ("razz", ("Ac Kd", "Ad Qd"), 2),
        ("razz", ("7c Ad", "2c 6d"), 2),
        ("stud", ("2c Qc 7s", "3c 7d Qs"), 2),
    ],
)
def test_the_best_board_opens(game, streets, seat):
    assert live_hand(*streets, game=game).opener == Opener(seat)


def test_equal_boards_go_by_the_deal_or_by_suit():
    hand = live_hand("Qs 7c", "7d Qd")
    hand.push(DealtFirst(2))
    assert hand.opener.seat == 2
    by_suit = HouseRules(equal_boards="suit")
    assert live_hand("Qd 7s", "7h Qh", house=by_suit).opener.seat == 2
    assert live_hand("Qh 7s", "7h Qd", house=by_suit, game="razz").opener.seat == 2


def test_nobody_opens_until_the_street_is_fully_dealt():
    hand = live_hand("Kc 4d 9h", "Kd 5d")
    assert (hand.street, hand.betting_street, hand.opener) == (3, 4, None)
    tap(hand, "3 gone")
    assert (hand.street, hand.opener, hand.folded) == (4, Opener(1), {3: 3})


def test_a_folded_door_card_leaves_every_live_answer():
    hand = live_hand("Kc 4d 9h")
    tap(hand, "2 gone")
    assert (hand.opener, list(hand.boards)) == (Opener(2), [1, 3])


def test_who_is_dealt_in_may_be_learnt_late():
    hand = Hand([Start(GAMES["stud"], STAKES, ())])
    for seat, card in ((6, "9h"), (2, "Kc")):
        assert (hand.street, hand.ruling) == (0, None)
        hand.push(DealtIn(Player(seat)))
        hand.push(Deal(seat, 3, Card(card)))
    hand.push(DealtIn(Player(8)))
    assert (hand.live, hand.opener) == ((6, 8, 2), None)
    hand.push(DealtOut(8))
    assert hand.opener.seat == 6


@pytest.mark.parametrize(
    ("game", "rule", "seats"),
    [
        ("stud", "pair", (1,)),
        ("stud", "anyone", (1, 2)),
        ("stud", "nobody", ()),
        ("stud8", "pair", (1,)),
        ("razz", "anyone", ()),
    ],
)
def test_the_open_pair(game, rule, seats):
    hand = live_hand("Kc 4d", "Kd 5d", game=game, house=HouseRules(open_pair_stud=rule, open_pair_stud8=rule))
    assert (hand.limit, hand.big_bet_seats) == (10, seats)
    deal(hand, "2c 2d")
    assert (hand.limit, hand.big_bet_seats) == (20, ())


@pytest.mark.parametrize(
    ("players", "folds", "warning"),
    [
        (8, (0, 0, 0, 0), ShortDeck(4, shared_card=True, shuffle_burns=True)),
        (8, (0, 0, 0, 3), ShortDeck(4, shared_card=True, shuffle_burns=True)),
        (8, (0, 0, 0, 4), ShortDeck(4, shared_card=False, shuffle_burns=True)),
        (8, (0, 1, 0, 0), ShortDeck(6, shared_card=True, shuffle_burns=False)),
        (7, (0, 0, 0, 0), ShortDeck(10, shared_card=False, shuffle_burns=True)),
        (7, (0, 0, 0, 1), None),
    ],
)
def test_the_short_deck(players, folds, warning):
    deck = iter(DECK)
    hand = Hand([Start(GAMES["stud"], STAKES, tuple(Player(seat + 1) for seat in range(players)))])
    for count in folds:
        assert hand.short_deck is None
        deal(hand, " ".join(next(deck) for _ in hand.live))
        for seat in hand.live[:count]:
            tap(hand, f"{seat} gone")
    assert hand.short_deck == warning


def test_the_shared_card_plays_for_all_but_opens_for_none():
    hand = live_hand("Kc 9d", "Kd 9h", "2s 6c", "8c Qd")
    hand.push(DealShared(Card("9s")))
    assert (hand.street, hand.opener) == (7, Opener(1))
    show(hand, "3c 4c", "3d 4h 9s")
    assert hand.ruling.pots[0].high.fives[2].category == "trips"


def test_hands_are_tabled_in_any_order_and_the_split_is_in_shares():
    hand = live_hand(*TO_SIXTH, game="stud8")
    hand.push(Show(2, parse_cards("Qd 7h Ac 4d 6c 2d 5d"), by="camera"))
    assert (hand.street, hand.showdown, hand.waiting_for, hand.ruling) == (7, True, (3, 1), None)
    assert shares(hand.best_so_far) == {2: "1"}
    show(hand, "Ks 3h Td")
    hand.push(Muck(3))
    assert (shares(hand.ruling), hand.ruling.amounts) == ({1: "1/2", 2: "1/2"}, None)
    assert pots(hand) == [((1, 2), None, "not_counted")]


def test_a_sweep_takes_nothing_from_a_winner():
    hand = live_hand(*TO_SIXTH)
    show(hand, "Ks 3h Td", "7h Ac 2d", "2c 3c 4c")
    tap(hand, "1 gone, 2 gone, 3 gone")
    assert hand.ruling.winners == (1,)
    hand = live_hand("Kc 4d")
    tap(hand, "2 gone, 1 gone")
    assert (hand.ruling.winners, hand.ruling.hands) == ((1,), ())


def test_hands_turned_up_early_are_a_run_out():
    hand = live_hand("Kc 4d", "Kd 5d")
    show(hand, "2c 3c", "Ad 2d")
    assert (hand.run_out, hand.opener, hand.options(1)) == (True, None, ())
    deal(hand, "8s 9s", "Th Jh")
    hand.push(DealSeventh())
    assert (hand.waiting_for, hand.ruling) == ((1, 2), None)
    hand.push(Deal(1, 7, Card("Qs")))
    show(hand, "-", "3d")
    assert hand.ruling.winners == (2,)


def test_a_doubt_is_raised_only_if_it_changes_the_opener():
    assert live_hand("Kc/Ks 4d").doubts == ()
    assert live_hand("Kc 4d/4h").opener == Opener(2)
    hand = live_hand("4h/4c 4d Kc/Ks")
    assert (hand.opener, hand.doubts) == (None, (Doubt(1, 2, parse_cards("4h4c"), "opener"),))
    hand.push(Correct(1, 2, Card("4c")))
    assert (hand.opener.seat, hand.doubts) == (1, ())


def test_an_unknown_card_may_be_a_pair_and_whoever_acts_first_opens():
    hand = live_hand("Kc 4d 9h", "Qd ?? 8h")
    assert (hand.opener, hand.big_bet_seats) == (None, (2,))
    tap(hand, "3 call")
    assert (hand.to_act, hand.doubts) == (1, (Doubt(2, 3, (), "limit"),))
    assert live_hand("Kc 4d", "Kd ??").opener == Opener(1)


def test_no_winner_is_named_on_a_card_that_matters():
    hand = live_hand("Kc 4d", "Kd 5d", "2s 6c", "8c Qd")
    show(hand, "3h/3c Th Js", "9d 2d/2h Ac")
    assert (hand.ruling, hand.best_so_far) == (None, None)
    assert hand.doubts == (Doubt(2, 1, parse_cards("2d2h"), "winner"),)
    hand.push(Correct(2, 1, Card("2h")))
    assert hand.ruling.winners == (1,)


def test_an_unread_card_that_cannot_matter_holds_nothing_up():
    hand = live_hand("Kc 4d", "Kd 5d", "Ks 9c", "Kh Qs")
    show(hand, "3h Th Js", "2h Jc ??")
    assert (hand.ruling.winners, hand.cards(2)[6]) == ((1,), UNKNOWN)


def test_one_card_in_two_live_hands_is_a_doubt_but_a_folded_twin_is_not():
    hand = live_hand(*TO_SIXTH)
    tap(hand, "3 gone")
    show(hand, "9h Th 3s", "Kc 7s 2c")
    assert (hand.ruling, {(doubt.seat, doubt.place) for doubt in hand.doubts}) == (None, {(1, 2), (2, 0)})
    hand.push(Correct(2, 0, Card("Ks")))
    assert hand.ruling.winners == (1,)


def test_stakes_from_the_two_bets():
    assert Stakes.of(10, 20) == Stakes(1, 5, 10, 20)
    assert Stakes.of(5, 10, chip=5) == Stakes(5, 5, 5, 10, chip=5)


@pytest.mark.parametrize(
    "nonsense",
    [
        lambda: Stakes.of(20, 10),
        lambda: Stakes.of(0, 0),
        lambda: Stakes.of(10, 20, chip=0),
        lambda: Stakes.of(10, 20, chip=3),
        lambda: Stakes.of(10, 20, bring_in=11),
        lambda: Stakes.of(10, 20, ante=-1),
        lambda: replace(HouseRules(), shows_first="host"),
        lambda: Hand([]),
        lambda: Hand([Start(GAMES["stud"], STAKES, (Player(1), Player(1)))]),
    ],
)
def test_nonsense_is_refused(nonsense):
    with pytest.raises(InputError):
        nonsense()
