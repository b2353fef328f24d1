from collections import Counter
from fractions import Fraction
from itertools import islice

import pytest

from controller.errors import InputError
from controller.rules import PRESETS, Hand, Player, Stakes
from vision.simulator import Film, Mishap, Script, night, played_hands

CARDS = {2: "Ah 2d 3c 4c 9s Td 5h", 5: "Kh Kd Ks 7c 7d 2s 9h", 7: "Qh Qd 2c Jc"}


def test_the_truth_of_a_written_hand():
    truth = Film([Script.of("stud8", CARDS, folds={7: 4})]).truth[0]
    assert [street.first for street in truth.streets] == [7, 5, 5, 5, 5]
    assert truth.streets[2].boards == {2: ("3c", "4c", "9s"), 5: ("Ks", "7c", "7d")}
    assert truth.shares == {2: Fraction(1, 2), 5: Fraction(1, 2)}
    assert truth.script.secrets == {"Qh", "Qd"}
    times = [truth.start, *(street.time for street in truth.streets), truth.decided, truth.swept, truth.end]
    assert times == sorted(set(times))


def test_a_mucked_hand_wins_nothing_and_stays_secret():
    script = Script.of("razz", CARDS, folds={7: 3}, mucks=[2])
    assert (script.first(3), script.first(4)) == (5, 2)
    assert script.shares == {5: 1}
    assert script.secrets == {"Qh", "Qd", "Ah", "2d", "5h"}


@pytest.mark.parametrize(("cards", "why"), [(CARDS, "seat 7 needs 7"), ({1: "AhAhKd", 2: "2c3c4c"}, "twice")])
def test_an_impossible_script_is_refused(cards, why):
    with pytest.raises(InputError, match=why):
        Script.of("stud", cards)


@pytest.mark.parametrize(
    ("seats", "house"), [((2, 6), "casino"), ((1, 3, 4, 8), "nordic"), (range(1, 9), "home")]
)
def test_played_hands_are_legal_and_match_their_scripts(seats, house):
    games, players = ["stud", "stud8", "razz"], [Player(seat) for seat in seats]
    played = list(islice(played_hands(3, games, players, Stakes.of(20, 40, 5), PRESETS[house]), 30))
    for script, events in played:
        hand = Hand(events)
        assert hand.betting_known and not hand.problems
        assert sum(hand.net.values()) == 0
        assert hand.ruling.shares == script.shares
        assert not any(repr(card) in repr(events) for card in script.secrets)
    assert {script.game for script, _ in played} == set(games)
    assert {next(iter(script.cards)) for script, _ in played} == set(seats)


@pytest.mark.parametrize(("seed", "mishaps_a_hand"), [(0, 1), (1, 1), (2, 3)])
def test_every_mishap_happens_twice_in_a_night_and_can_be_staged(seed, mishaps_a_hand):
    scripts = list(islice(night(seed, mishaps=set(Mishap), mishaps_a_hand=mishaps_a_hand), 70))
    happened = Counter(mishap for script in scripts for mishap in script.mishaps)
    assert min(happened[mishap] for mishap in Mishap) >= 2
    assert len(Film(scripts).truth) == 70


def test_a_seed_gives_one_night_with_only_the_chosen_mishaps():
    once, again, other = (list(islice(night(seed, mishaps=[Mishap.DRINK]), 5)) for seed in (4, 4, 5))
    assert once == again != other
    assert {mishap for script in once for mishap in script.mishaps} == {Mishap.DRINK}
