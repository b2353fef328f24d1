import random
import tomllib
from dataclasses import replace
from decimal import Decimal

import pytest
from pokerkit import HandHistory

from controller.errors import InputError
from controller.records.phh import dump_all, dumps, loads
from controller.rules import CountPots, Hand, HouseRules, Overrule, Stakes
from tests.rules.random_play import as_live, play, random_start
from tests.rules.scripts import live_hand, tap


def walk(**options):
    hand = live_hand("Kc 4d 9h", **options)
    tap(hand, "2 bring_in, 3 bet, 1 fold, 2 fold")
    return hand


def test_what_is_written_replays_to_the_same_result():
    hands = {}
    for seed in range(150):
        rng = random.Random(seed)
        hand = play(random_start(rng), rng)
        hands |= {f"{seed}": hand, f"live {seed}": Hand(as_live(hand, "all"))}
    for replay in loads(dump_all(hands)):
        assert (replay.problems, replay.net) == ((), list(hands[replay.name].net.values()))


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("live", [False, True])
def test_pokerkit_loads_what_is_written_and_pays_the_same(live):
    # PokerKit has no big bet on an open pair, no bring-in of a whole bet, and other odd-chip rules.
    house, stakes = HouseRules(open_pair_stud="nobody"), Stakes.of(1200, 2400)
    all_ins = showdowns = 0
    for seed in range(40):
        rng = random.Random(seed)
        start = random_start(rng, most_players=5)
        players = [replace(player, stack=10**6) for player in start.players]
        players[0] = replace(players[0], stack=120 + 1200 * rng.randint(1, 12))
        hand = play(
            replace(start, house=house, stakes=stakes, players=tuple(players)), rng, mucks=0, free_folds=0
        )
        if any(pot.no_low == "not_in_this_pot" for pot in hand.ruling.pots):
            continue  # PokerKit pays part of such a side pot to a loser.
        *_, state = HandHistory.loads(dumps(Hand(as_live(hand, "all")) if live else hand))
        assert state.payoffs == list(hand.net.values())
        all_ins += bool(hand.all_in)
        showdowns += hand.showdown
    assert min(all_ins, showdowns) > 10


def test_money_seats_house_rules_and_further_fields_are_written():
    hand = walk(stakes=Stakes.of(250, 500, chip=25), house=HouseRules(equal_boards="suit"))
    text = dumps(hand, decimals=2, event="Fredag på Løkka")
    fields = tomllib.loads(text)
    assert (fields["small_bet"], fields["_chip"], fields["actions"][4]) == (2.5, 0.25, "p3 cbr 2.50")
    assert (fields["seats"], fields["event"]) == ([1, 2, 3], "Fredag på Løkka")
    (replay,) = loads(text)
    assert (replay.net, replay.hand.house) == (
        [Decimal("-0.25"), Decimal("-1.5"), Decimal("1.75")],
        hand.house,
    )


def test_implied_actions_are_written_only_once_the_pot_is_confirmed():
    hand = live_hand("Kc 4d 9h")
    tap(hand, "3 bet, 1 gone, 2 gone")
    with pytest.raises(InputError, match="betting is known"):
        dumps(hand)
    hand.push(CountPots((9,)))
    assert "p2 pb # implied" in tomllib.loads(dumps(hand))["actions"]


def test_an_overruled_hand_is_left_out():
    hand = walk()
    assert hand.betting_known
    hand.push(Overrule("agreed", high=(1,)))
    assert not hand.betting_known
