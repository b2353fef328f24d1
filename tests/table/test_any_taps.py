"""Whatever is tapped, in whatever order, is either taken or refused."""

import random
from contextlib import suppress

import pytest

from controller.rules import DECK
from controller.table import taps
from controller.table.prompt import Status
from controller.table.table import Table
from controller.table.taps import RefusedError
from tests.table.blind import ListJournal, table_with

MISHAPS = taps.MishapKind.__args__


def some_tap(chance):
    seat, card = chance.choice([1, 3, 6, 8]), chance.choice(DECK)
    choices = {
        taps.DealCard(card=card): 30,
        taps.Act(action=chance.choice(["call", "raise"]), seat=chance.choice([seat, None])): 30,
        taps.Act(action="fold", seat=seat): 2,
        taps.Act(action="all_in", seat=seat, amount=chance.choice([None, 0, 300, 1400, 99_000])): 2,
        taps.DealSeventh(shared=chance.choice([None, card])): 4,
        taps.ShowHand(seat=seat, cards=tuple(chance.sample(DECK, chance.choice([2, 3, 3, 7])))): 5,
        taps.FixCard(seat=seat, position=chance.randrange(7), card=card): 2,
        taps.CountPots(amounts=(chance.randrange(9000),)): 2,
        taps.Overrule(high=(seat,)): 0.5,
        taps.ReportMishap(mishap=chance.choice(MISHAPS), seat=chance.choice([seat, None])): 0.5,
        taps.ChooseGame(game=chance.choice(["stud", "stud8", "razz"])): 1,
        taps.Undo(seat=chance.choice([seat, None])): 4,
        taps.NewHand(deal=True): 1.5,
    }
    return chance.choices(list(choices), list(choices.values()))[0]


@pytest.mark.parametrize("seed", range(6))
def test_the_journal_always_holds_what_the_prompt_shows(seed):
    chance, journal = random.Random(seed), ListJournal()
    table = table_with(journal=journal)
    for step in range(500):
        with suppress(RefusedError):
            table.tap(some_tap(chance))
        prompt = table.prompt
        assert not any(view.board or view.tabled for view in prompt.seats if view.status is Status.FOLDED)
        if step % 10 == 0 and prompt.hand in journal.hands:
            resumed = Table(table.settings, journal).prompt
            assert (resumed.seats, resumed.cue, resumed.outcome) == (prompt.seats, prompt.cue, prompt.outcome)
