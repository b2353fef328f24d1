from fractions import Fraction
from itertools import pairwise

import pytest

from controller.devices.lights import DARK, Lights, lights_for
from controller.devices.patterns import BEAT_SECONDS, BEATS, Pattern
from controller.rules import Award, PotRuling, Ruling
from controller.table.camera import CameraState
from controller.table.prompt import Aiming, Cue, Notice, Outcome, Topic
from tests.devices.table import STAKES, prompt

SMALL, BIG = STAKES.small_bet, STAKES.big_bet


def lit(lights):
    return {place: pattern for place, pattern in enumerate(lights.seats, 1) if pattern is not Pattern.OFF}


def pot(high=(), low=(), uncontested=()):
    seats = (*high, *low, *uncontested)
    shares = dict.fromkeys(seats, Fraction(1, len(seats)))
    return PotRuling(None, seats, shares, None, Award(high) if high else None, Award(low) if low else None)


def decided(*pots, game="stud8"):
    return lights_for(prompt(cue=Cue.DECIDED, outcome=Outcome(1, game, Ruling(pots, (), {}, None), ())))


def test_one_colour_tells_every_pattern_apart_whenever_you_look():
    loops = {
        min(pattern.rhythm[turn:] + pattern.rhythm[:turn] for turn in range(BEATS)) for pattern in Pattern
    }
    assert len(loops) == len(Pattern)


@pytest.mark.parametrize(
    "pattern",
    [pattern for pattern in Pattern if pattern is not Pattern.OFF],
    ids=lambda pattern: pattern.name,
)
def test_a_pattern_starts_lit_and_flashes_at_most_three_times_a_second(pattern):
    assert len(pattern.rhythm) == BEATS
    assert pattern.is_lit(0)
    second = round(1 / BEAT_SECONDS)
    for start in range(BEATS):
        beats = [pattern.is_lit(beat) for beat in range(start, start + second + 1)]
        assert list(pairwise(beats)).count((False, True)) <= 3


@pytest.mark.parametrize(
    ("cue", "wanted"),
    [
        (Cue.BRING_IN, {3: Pattern.BRING_IN}),
        (Cue.OPENS, {3: Pattern.STEADY}),
        (Cue.TO_ACT, {3: Pattern.STEADY}),
        (Cue.SHOW, {3: Pattern.SHOW}),
        (Cue.WHICH_CARD, {3: Pattern.ASK}),
        (Cue.DEALING, {}),
        (Cue.RUN_OUT, {}),
    ],
)
def test_the_seat_in_the_prompt(cue, wanted):
    assert lit(lights_for(prompt(cue=cue, seat=3))) == wanted


@pytest.mark.parametrize("cue", [Cue.READY, Cue.OTHER_GAME, Cue.DEAL])
def test_nothing_to_say_is_dark(cue):
    assert lights_for(prompt(cue=cue, street=4, limit=SMALL)) == DARK


def test_an_unknown_opener_lights_no_seat():
    assert lights_for(prompt(cue=Cue.OPENS, street=4, limit=SMALL)) == Lights(small_bet=Pattern.STEADY)


@pytest.mark.parametrize(
    ("street", "limit", "either", "lamps"),
    [
        (3, SMALL, False, "small"),
        (4, SMALL, True, "small big"),
        (4, BIG, False, "big"),
        (5, BIG, False, "big"),
    ],
)
def test_the_limit(street, limit, either, lamps):
    lights = lights_for(prompt(cue=Cue.TO_ACT, seat=1, street=street, limit=limit, either_bet=either))
    assert (lights.small_bet is Pattern.STEADY, lights.big_bet is Pattern.STEADY) == (
        "small" in lamps,
        "big" in lamps,
    )


def test_high_low_and_both_differ_across_side_pots():
    lights = decided(pot(high=(1,), low=(1, 4)), pot(high=(6,)))
    assert lit(lights) == {1: Pattern.HIGH_AND_LOW, 4: Pattern.LOW, 6: Pattern.HIGH}
    assert lights.split is Pattern.STEADY


def test_a_scoop_is_no_split():
    assert decided(pot(high=(2,), low=(2,))).split is Pattern.OFF


@pytest.mark.parametrize(("game", "pattern"), [("stud", Pattern.HIGH), ("razz", Pattern.LOW)])
def test_the_last_hand_left_is_lit_too(game, pattern):
    assert lit(decided(pot(uncontested=(5,)), game=game)) == {5: pattern}


@pytest.mark.parametrize(
    ("fields", "pattern"),
    [
        ({"camera": CameraState.WATCHING, "notices": (Notice(Topic.OPEN_PAIR),)}, Pattern.OFF),
        ({"camera": CameraState.LOST}, Pattern.ASK),
        ({"camera": CameraState.STALLED}, Pattern.ASK),
        ({"notices": (Notice(Topic.UNSERVED),)}, Pattern.ASK),
        ({"saving": False}, Pattern.STEADY),
    ],
)
def test_attention(fields, pattern):
    assert lights_for(prompt(**fields)).attention is pattern


@pytest.mark.parametrize(
    ("wiring", "seat", "wanted"),
    [({1: 3, 3: 1}, 1, [3]), ({1: 3, 3: 1}, 2, [2]), ({1: 3}, 1, [3]), ({1: 3}, 3, [])],
)
def test_a_seat_uses_the_light_that_stands_at_it_and_never_another_seat_s(wiring, seat, wanted):
    assert list(lit(lights_for(prompt(cue=Cue.OPENS, seat=seat), wiring))) == wanted


def test_aiming_flashes_every_seat_or_lights_one_by_its_wiring():
    assert set(lights_for(prompt(cue=Cue.AIMING, aiming=Aiming())).seats) == {Pattern.AIMING}
    assert lit(lights_for(prompt(cue=Cue.AIMING, aiming=Aiming(light=1)), {1: 3, 3: 1})) == {
        1: Pattern.STEADY
    }
