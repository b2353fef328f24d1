"""No order of sightings and taps raises, and clearing the table ends any confusion."""

from contextlib import suppress
from random import Random

import pytest

from controller.rules import DECK
from controller.table import taps
from controller.table.taps import RefusedError
from tests.follower.felt import MIDDLE, Felt

SEATS = (1, 3, 6, 8)
MISHAPS = ("misdeal", "early_street", "both_hole_cards_up", "identical_cards", "seventh_up")


def any_tap(chance):
    seat, card = chance.choice(SEATS), chance.choice(DECK)
    return chance.choice(
        [
            taps.Act(action=chance.choice(("call", "raise", "fold", "all_in")), seat=seat),
            taps.Undo(),
            taps.Undo(seat=seat),
            taps.Confirm(),
            taps.DealCard(card=card, seat=chance.choice((seat, None))),
            taps.DealSeventh(shared=chance.choice((card, None))),
            taps.FixCard(seat=seat, position=chance.randrange(7), card=card),
            taps.ShowHand(seat=seat, cards=chance.sample(DECK, chance.randint(1, 7))),
            taps.ReportMishap(mishap=chance.choice(MISHAPS), seat=seat)
            if chance.random() < 0.3
            else taps.Undo(),
            taps.NewHand(deal=chance.random() < 0.5) if chance.random() < 0.2 else taps.Confirm(),
        ]
    )


def anything(felt, chance):
    def card():
        return "/".join(chance.sample(DECK, chance.choice((1, 1, 1, 2))))

    seat, zone = chance.choice(SEATS), chance.choice((*SEATS, MIDDLE))
    board = [thing.seen.card for thing in felt.up(seat)]
    chance.choice(
        [
            *[lambda: felt.deal({seat: card() for seat in SEATS if felt.things[seat]})] * 3,
            *[lambda: felt.tap(any_tap(chance))] * 5,
            lambda: felt.put(zone, chance.randrange(50), chance.choice((card(), None))),
            lambda: felt.things[zone] and felt.things[zone].pop(),
            lambda: felt.table_hand(
                seat, " ".join([*board, card(), card(), card()]), chance.choice((0, zone))
            ),
            lambda: felt.seventh(*SEATS),
            lambda: felt.cover(zone),
            lambda: felt.uncover(zone),
            lambda: chance.choice((felt.lift, felt.turn_down))(seat),
            lambda: chance.choice((felt.restart, felt.camera_returns))(),
        ]
    )()
    felt.wait(chance.choice((0, 0.2, 1, 4)))


@pytest.mark.parametrize("seed", range(40))
def test_after_any_muddle_the_next_hand_is_followed(seed):
    chance = Random(seed)
    felt = Felt(game=chance.choice(("stud", "stud8")), players={seat: f"P{seat}" for seat in SEATS})
    streets = chance.randint(1, 4)
    cards = iter(chance.sample(DECK, 16))
    felt.play({seat: " ".join(next(cards) for _ in range(streets)) for seat in SEATS})
    for _ in range(25):
        with suppress(RefusedError):
            anything(felt, chance)
    felt.sweep()
    doors = dict(zip(SEATS, ("Kh", "2c", "9d", "Js"), strict=True))
    assert (felt.play(doors).boards, felt.prompt.first) == (doors, 3)
