"""Hands with known stacks, tapped in more or less fully. The table must never contradict them."""

import random
from decimal import Decimal

import pytest

from controller import rules
from controller.table import taps
from tests.rules.random_play import play, random_start
from tests.table.blind import table_with


def table_for(true):
    stakes = true.stakes
    amounts = ("small_bet", "big_bet", "ante", "bring_in", "chip")
    return table_with(
        game=true.game.name,
        house_rules=true.house,
        players={player.seat: f"Seat {player.seat}" for player in true.players},
        dealer_seat=true.players[-1].seat,
        dealer_antes=stakes.dealer_antes,
        **{name: Decimal(getattr(stakes, name)) / 100 for name in amounts},
    )


def taps_for(true, tapped, seventh_tapped):
    actions = iter(true.actions)
    for event in true.events:
        match event:
            case rules.Deal():
                yield taps.DealCard(card=event.card, seat=event.seat)
            case rules.DealShared():
                yield taps.DealSeventh(shared=event.card)
            case rules.DealDown(street=7) if seventh_tapped:
                yield taps.DealSeventh()
            case rules.Show():
                yield taps.ShowHand(seat=event.seat, cards=event.cards)
            case rules.Muck():
                yield taps.Act(action="fold", seat=event.seat)
            case rules.Act() | rules.Fold():
                yield from action_taps(next(actions), event, tapped)


def action_taps(action, event, tapped):
    if action.verb == "fold":
        yield taps.Act(action="fold", seat=action.seat)
    elif action.all_in:
        yield taps.Act(action="all_in", seat=action.seat, amount=action.total)
    elif event.move == "bet":
        yield taps.Act(action="raise", seat=action.seat, big=event.big)
    elif tapped == "all":
        yield taps.Act(action="call", seat=action.seat)


def true_hands(count):
    rng = random.Random(7)
    while count:
        start = random_start(rng)
        # A seat that is all-in for the ante is marked before any card, which other tests cover.
        if all(player.stack > start.stakes.ante * len(start.players) for player in start.players):
            count -= 1
            yield play(start, rng, free_folds=0)


@pytest.mark.parametrize("seventh_tapped", [True, False])
@pytest.mark.parametrize("tapped", ["all", "bets"])
def test_what_is_pushed_is_what_was_won(tapped, seventh_tapped):
    for true in true_hands(40):
        table = table_for(true)
        for tap in taps_for(true, tapped, seventh_tapped):
            table.tap(tap)
        pots, ruling = table.prompt.pots, table.prompt.outcome.ruling
        assert sum(pot.amount or 0 for pot in pots) <= sum(pot.amount for pot in true.pots)
        assert ruling.amounts in (true.ruling.amounts, None)
        assert ruling.amounts or tapped == "bets"
