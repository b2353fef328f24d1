"""The edges of the betting rules, each with its right value. p2 has the low card, and p1 the best board."""

import pytest

from tests.phh.histories import last_is_wrong, net

THIRD = "Kc 4d 9h"
LIMPED = f"{THIRD}, p2 pb, p3 cc, p1 cc"
FOURTH = f"{LIMPED}, Qd 5d 8s"
PAIRED = f"{LIMPED}, Kd 5d 8s"
CAPPED = f"{THIRD}, p2 cbr 10, p3 cbr 20, p1 cbr 30, p2 cbr 40"
HEADS_UP = f"{THIRD}, p2 cbr 10, p3 f, p1 cbr 20, p2 cbr 30, p1 cbr 40, p2 cbr 50, p1 cbr 60"
RUN_OUT = "2s 6c Jh, 8c Td 3s, ?? ?? ??"
DEEP = (100, 100, 100)


@pytest.mark.parametrize(
    ("actions", "stacks", "message"),
    [
        (f"{THIRD}, p3 pb", DEEP, "p3 acts, but it is p2's turn"),
        (f"{THIRD}, p2 f", DEEP, "must bring in"),
        (f"{THIRD}, p2 cc", DEEP, "must bring in"),
        (f"{THIRD}, p2 pb, p3 pb", DEEP, "no bring-in is due"),
        (f"{THIRD}, p2 pb, p3 cbr 13", DEEP, "it must be 10"),
        (f"{THIRD}, p2 pb, p1 f", DEEP, "p3's turn"),
        (f"{LIMPED}, p2 cbr 10", DEEP, "betting is closed"),
        (f"{THIRD}, p2 pb, p3 cc, Qd", DEEP, "p1 is still to act"),
        (f"{LIMPED}, Qd 5d, p1 cc", DEEP, "before the street is fully dealt"),
        (f"{LIMPED}, Qd 5d, d dh p1 2s", DEEP, "dealt early"),
        (f"{THIRD}, p2 pb, p3 f, p1 cc, Qd 5d, d dh p3 2s", DEEP, "p3 is no longer in the hand"),
        (f"{THIRD}, p2 pb, p3 f, p1 f, p2 f", DEEP, "already over"),
        (f"{THIRD}, p2 pb, p3 f, p1 f, 5d", DEEP, "already over"),
        (f"{FOURTH}, p1 cc, p2 cc, p3 cc, p1 sm", DEEP, "before the betting is over"),
        (f"{FOURTH}, p1 cbr 20", DEEP, "it must be 10"),
        (f"{PAIRED}, p1 cbr 15", DEEP, "it must be 10 or 20"),
        (f"{PAIRED}, p1 cbr 20, p2 cbr 30", DEEP, "it must be 40"),
        (f"{CAPPED}, p3 cbr 50", DEEP, "capped"),
        (f"{CAPPED}, p3 f, p1 cbr 50", DEEP, "capped"),
        (f"{CAPPED}, p3 cbr 42", (100, 100, 43), "capped"),
        (f"{THIRD}, p2 pb, p3 cbr 10", (100, 100, 8), "it must be 7"),
        (f"{FOURTH}, p1 cbr 10, p2 cbr 14, p3 cc, p1 cbr 20", (100, 18, 100), "does not reopen"),
        (f"{FOURTH}, p1 cc, p2 cbr 4, p3 cc, p1 cbr 10", (100, 8, 100), "does not reopen"),
        (f"{FOURTH}, p1 cbr 10, p2 cbr 14, p3 cbr 24", (100, 18, 100), "it must be 20"),
        (f"{THIRD}, p2 pb, p3 cbr 4, p1 cc, p2 cbr 10", (100, 100, 5), "does not reopen"),
        (f"{THIRD}, p2 pb, p3 cbr 5, p1 cbr 10", (100, 100, 6), "it must be 15"),
        (f"{PAIRED}, p1 cbr 20, p2 cbr 29, p3 cc, p1 cbr 40", (100, 33, 100), "does not reopen"),
        (f"{THIRD}, p2 cbr 10, p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cc, p1 cbr 50", (100, 41, 100), "capped"),
        (f"{THIRD}, p3 cc", (100, 1, 100), "must bring in"),
        (f"{THIRD}, p3 f, p1 pb", (100, 1, 100), "betting is closed"),
        (f"{THIRD}, p2 pb", (1, 100, 1), "betting is closed"),
        (f"{FOURTH}, p2 cbr 10", (4, 100, 4), "betting is closed"),
        (f"{FOURTH}, p3 cc", (4, 100, 100), "p2's turn"),
        (f"{FOURTH}, p1 cbr 10, p2 cc, p3 cbr 20, p1 f", (14, 100, 100), "p2's turn"),
    ],
)
def test_what_is_illegal(actions, stacks, message):
    assert message in last_is_wrong(actions, stacks)


@pytest.mark.parametrize(
    ("actions", "more", "message"),
    [
        (f"{HEADS_UP}, p2 cbr 70", {"_house_rules": "home"}, "capped"),
        (f"{HEADS_UP}, p2 cbr 70", {"_house_rules": {"raises_heads_up": 5}}, "capped"),
        (f"{PAIRED}, p1 cc, p2 cbr 20", {"_house_rules": "nordic"}, "it must be 10"),
        (f"{PAIRED}, p1 cbr 20", {"variant": "F7S/8"}, "it must be 10"),
        (f"{THIRD}, p2 pb, p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cbr 50", {"bring_in": 10}, "capped"),
    ],
)
def test_what_the_house_forbids(actions, more, message):
    assert message in last_is_wrong(actions, **more)


@pytest.mark.parametrize(
    ("actions", "more", "gains"),
    [
        (f"{HEADS_UP}, p2 cbr 70, p1 f", {}, [-61, 62, -1]),
        (
            f"{THIRD}, p2 pb, p3 cbr 10, p1 cbr 20, p2 cbr 30, p3 f, p1 cbr 40, p2 cbr 50, p1 f",
            {"_house_rules": "home"},
            [-41, 52, -11],
        ),
        (f"{FOURTH}, p1 cc, p2 cbr 10, p3 f, p1 cbr 20, p2 f", {}, [18, -14, -4]),
        (f"{FOURTH}, p1 f, p2 f", {}, [-4, -4, 8]),
        (f"{PAIRED}, p1 f, p2 cbr 10, p3 cbr 30, p2 f", {}, [-4, -14, 18]),
        (f"{PAIRED}, p1 cbr 20, p2 cbr 40, p3 f, p1 f", {"_house_rules": "home"}, [-24, 28, -4]),
        (f"{LIMPED}, Qd ?? 8s, p3 cbr 20, p1 f, p2 f", {}, [-4, -4, 8]),
        (f"{THIRD}, p2 pb, p3 f, p1 f, p2 sm AcAd4d", {"antes": [0, 0, 3]}, [0, 3, -3]),
        (f"{THIRD}, p2 pb, p3 f", {}, None),
    ],
)
def test_hands_won_without_a_showdown(actions, more, gains):
    assert net(actions, **more) == gains


# p2 makes a flush, p1 three kings and p3 a pair. In stud8, p2 also has the only low.
SHOWS = "p1 sm KsKh7c, p2 sm Ad2d9d, p3 sm 2c4cJs"


@pytest.mark.parametrize(
    ("betting", "stacks", "gains"),
    [
        pytest.param(
            f"{FOURTH}, p1 cbr 10, p2 cbr 14, p3 cbr 20, p1 cc", (24, 18, 100), [-12, 36, -24], id="completed"
        ),
        pytest.param(
            f"{FOURTH}, p1 cbr 10, p2 cbr 15, p3 cc, p1 cbr 25, p3 cc",
            (29, 19, 100),
            [-9, 38, -29],
            id="half",
        ),
        pytest.param(
            f"{FOURTH}, p1 cbr 10, p2 cbr 13, p3 cbr 16, p1 cbr 26",
            (100, 17, 20),
            [-14, 34, -20],
            id="add up",
        ),
        pytest.param(
            f"{PAIRED}, p1 cbr 10, p2 cbr 15, p3 cc, p1 cbr 25, p3 cc",
            (29, 19, 100),
            [48, -19, -29],
            id="pair",
        ),
        pytest.param(f"{THIRD}, p2 pb, p3 cc, p1 cc, Qd 5d 8s", (4, 2, 100), [0, 4, -4], id="short bring-in"),
        pytest.param(f"{THIRD}, p3 pb, p1 cc, Qd 5d 8s", (4, 1, 100), [2, 2, -4], id="low card all-in"),
        pytest.param(f"{THIRD}, Qd 5d 8s", (1, 100, 1), [-1, 2, -1], id="no bring-in"),
        pytest.param(f"{FOURTH}, p2 cbr 10, p3 cc", (4, 14, 100), [-4, 18, -14], id="best board all-in"),
    ],
)
def test_all_ins(betting, stacks, gains):
    assert net(f"{betting}, {RUN_OUT}, {SHOWS}", stacks) == gains


SIDE_POT = f"{FOURTH}, p1 cbr 10, p3 cc"


@pytest.mark.parametrize(
    ("ending", "more", "gains"),
    [
        pytest.param(SHOWS, {"variant": "F7S/8"}, [6, 8, -14], id="a low outside the side pot"),
        pytest.param("p1 sm, p2 sm Ad2d9d, p3 sm", {}, [-14, 8, 6], id="the last to muck a side pot"),
        pytest.param("p3 sm, p2 sm", {}, [18, -4, -14], id="the last hand need not show"),
        pytest.param(
            "p1 sm KsKh7c, p3 sm 2c4cJs, p2 sm", {"variant": "F7S/8"}, [18, -4, -14], id="a mucked low"
        ),
        pytest.param("p1 sm KsKh7c, p3 sm 2c4cJs", {}, None, id="a hand still to show"),
    ],
)
def test_side_pots(ending, more, gains):
    assert net(f"{SIDE_POT}, {RUN_OUT}, {ending}", (14, 4, 100), **more) == gains


def test_a_side_pot_that_everyone_folds_goes_to_the_last_to_fold():
    assert net(f"{SIDE_POT}, 2s 6c Jh, p1 f, p3 f", (100, 4, 100)) == [-14, 8, 6]


def test_a_short_ante_wins_only_what_it_matched_unless_the_history_says_otherwise():
    hand = f"{THIRD}, p3 pb, p1 cc, Qd 5d 8s, {RUN_OUT}, {SHOWS}", (6, 1, 100)
    assert net(*hand, antes=[3, 3, 3]) == [4, 2, -6]
    assert net(*hand, antes=[3, 3, 3], ante_trimming_status=False) == [0, 6, -6]


def test_hands_shown_before_the_last_card_need_no_second_show():
    shows = "p1 sm KsKhKcQd, p2 sm Ad2d4d5d, p3 sm"
    deals = "d dh p1 2s, d dh p2 6c, d dh p1 8c, d dh p2 Td, d dh p1 7c, d dh p2 7s"
    assert net(f"{FOURTH}, {shows}, {deals}", (4, 4, 100)) == [-4, 8, -4]


def test_the_shared_card_is_accepted_whenever_it_is_dealt():
    hand = f"{FOURTH}, 2s 6c Jh, 8c Td 3s, d db 9d, p1 sm KsKh, p2 sm Ad2c4d5d6cTd9d, p3 sm"
    assert net(hand, (4, 4, 100)) == [-4, 8, -4]


def test_a_show_must_be_of_the_cards_dealt():
    assert "other than those dealt" in last_is_wrong(
        f"{FOURTH}, {RUN_OUT}, p1 sm KsKhAcQd2s8c7c", (4, 4, 100)
    )
    assert "Qd is a duplicate" in last_is_wrong(f"{FOURTH}, {RUN_OUT}, p2 sm QdAdAs", (4, 4, 100))
