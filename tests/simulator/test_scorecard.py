"""The scorecard must be able to fail a night."""

from dataclasses import replace

import pytest

from controller.rules import Card, judge
from controller.rules.games import GAMES
from controller.settings import Settings
from controller.table.prompt import Cue, Outcome, Prompt, PublicCard, SeatView
from vision.simulator import Film, Script
from vision.simulator.scorecard import Kind, Scorecard, Shown

SCRIPT = Script.of(
    "stud", {2: "Ah 2d 3c 4c 9s Td 5h", 5: "Kh Kd Ks 7c 7d 2s 9h", 7: "Qh Qd 2c"}, folds={7: 3}
)
BLANK = Prompt("", "stud", Settings().stakes, (), hand=1)


def decided(game):
    ruling = judge(GAMES[game], {seat: SCRIPT.cards[seat] for seat in (2, 5)})
    return replace(BLANK, cue=Cue.DECIDED, outcome=Outcome(1, game, ruling, ()))


@pytest.fixture
def truth():
    return Film([SCRIPT]).truth


@pytest.fixture
def shown(truth):
    openers = [
        Shown(s.time + 0.4, replace(BLANK, cue=Cue.OPENS, seat=s.first, first=s.first, street=s.street))
        for s in truth[0].streets
    ]
    return [*openers, Shown(truth[0].decided + 0.4, decided("stud"))]


def marked(truth, shown):
    (scorecard := Scorecard(truth)).mark(shown)
    return scorecard


def kinds(truth, shown):
    return [fault.kind for fault in marked(truth, shown).faults]


def test_a_perfect_hand_has_delays_and_no_faults(truth, shown):
    assert kinds(truth, shown) == []
    assert marked(truth, shown).delays == pytest.approx([0.4] * 6)


def test_a_missing_and_a_late_opener_are_fixes(truth, shown):
    assert kinds(truth, [shown[0]._replace(time=shown[0].time + 3), *shown[2:]]) == [Kind.FIX, Kind.FIX]


def test_a_wrong_word_counts_once_even_if_it_is_taken_back(truth, shown):
    time, right = shown[1]
    opener, payout = replace(right, seat=2, first=2), decided("razz")
    leak = replace(BLANK, seats=(SeatView(7, board=(PublicCard(Card("Qh"), 3),)),))
    for wrong, kind in ((opener, Kind.WRONG_OPENER), (payout, Kind.WRONG_PAYOUT), (leak, Kind.LEAK)):
        assert kinds(truth, [shown[0], Shown(time, wrong), Shown(time, wrong), *shown[1:]]) == [kind]
