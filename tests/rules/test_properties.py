"""What must hold of every hand, legal or not."""

import random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from pydantic import TypeAdapter

from controller.rules import Event, Hand, Undo
from tests.rules import oracle
from tests.rules.chaos import random_event, snapshot
from tests.rules.random_play import Dealer, as_live, play, random_start

SEEDS = st.integers(0, 2**32)


class LegalPlay(RuleBasedStateMachine):
    @initialize(seed=SEEDS)
    def start(self, seed):
        rng = random.Random(seed)
        self.dealer = Dealer(random_start(rng, most_players=4), rng)
        self.hand = self.dealer.hand

    @rule(choice=st.integers(0, 9))
    def step(self, choice):
        """Someone can always act, or the hand is over."""
        hand = self.hand
        if hand.ruling:
            assert hand.net == oracle.net(hand)
        elif hand.to_act:
            options = hand.options(hand.to_act)
            self.dealer.take(options[choice % len(options) if choice < 5 else 0])
        elif hand.showdown:
            self.dealer.show(hand.waiting_for[choice % len(hand.waiting_for)], muck=choice == 1)
        else:
            street = hand.street
            self.dealer.deal()
            assert hand.street > street

    @precondition(lambda self: self.hand.to_act)
    @rule()
    def take_back(self):
        before = snapshot(self.hand)
        self.dealer.take(self.hand.options(self.hand.to_act)[-1])
        self.hand.push(Undo(len(self.hand.events) - 1))
        assert snapshot(self.hand) == before

    @invariant()
    def chips_are_conserved(self):
        hand = self.hand
        assert not hand.problems
        assert all(hand.paid[player.seat] <= player.stack for player in hand.players)
        assert sum(pot.amount for pot in hand.pots) <= sum(hand.paid.values())
        if hand.ruling:
            assert sum(hand.net.values()) == 0


class AnyOrder(RuleBasedStateMachine):
    """A real hand's sightings and taps, shuffled a little, among events that make no sense."""

    @initialize(seed=SEEDS, taps=st.sampled_from(["none", "bets", "all"]))
    def start(self, seed, taps):
        rng = random.Random(seed)
        start, *self.coming = as_live(play(random_start(rng, most_players=5), rng), taps)
        self.hand = Hand([start])

    @rule(skip=st.integers(0, 3), count=st.integers(1, 6))
    def arrive(self, skip, count):
        for event in self.coming[skip : skip + count]:
            self.hand.push(event)
        del self.coming[skip : skip + count]

    @rule(seed=SEEDS)
    def nonsense(self, seed):
        self.hand.push(random_event(random.Random(seed), self.hand))

    @rule(seed=SEEDS)
    def undo_restores(self, seed):
        before = snapshot(self.hand)
        self.hand.push(random_event(random.Random(seed), self.hand, undo=False))
        self.hand.push(Undo(len(self.hand.events) - 1))
        assert snapshot(self.hand) == before

    @invariant()
    def never_jams(self):
        hand = self.hand
        snapshot(hand)
        assert not hand.to_act or hand.options(hand.to_act)
        assert hand.live or not hand.players
        assert sum((hand.net or {}).values()) == 0
        for pot in hand.ruling.pots if hand.ruling else ():
            assert sum(pot.shares.values()) == 1
            assert pot.amounts is None or sum(pot.amounts.values()) == pot.amount


TestLegalPlay = LegalPlay.TestCase
TestAnyOrder = AnyOrder.TestCase
TestLegalPlay.settings = settings(max_examples=25, stateful_step_count=70, deadline=None, derandomize=True)
TestAnyOrder.settings = settings(max_examples=40, stateful_step_count=30, deadline=None, derandomize=True)


def hands(count, **options):
    for seed in range(count):
        rng = random.Random(seed)
        yield play(random_start(rng, **options), rng)


def test_payouts_match_a_brute_force_oracle():
    rulings = []
    for hand in hands(300, short_stacks=0.6):
        assert not hand.problems
        assert hand.net == oracle.net(hand)
        rulings.append(hand.ruling)
    pots = [pot for ruling in rulings for pot in ruling.pots]
    assert sum(len(ruling.pots) > 2 for ruling in rulings) > 30
    assert any(pot.no_low == "not_in_this_pot" for pot in pots)
    assert any(pot.odd_chip_to_high for pot in pots)


def test_no_taps_bets_only_and_every_action_agree():
    for truth in hands(150, short_stacks=0.15):
        check_agreement(truth)


def check_agreement(truth):
    blind, sparse, full = (Hand(as_live(truth, taps)) for taps in ("none", "bets", "all"))
    assert not full.problems
    assert not sparse.problems
    assert not blind.problems
    assert full.net == truth.net
    assert [pot.amount for pot in blind.pots] == [None] * len(blind.pots)
    if sparse.pots[0].amount is not None:
        assert sum(pot.amount for pot in sparse.pots) <= sum(pot.amount for pot in truth.pots)
    for hand in (blind, sparse):
        assert hand.ruling.pots[0].shares == truth.ruling.pots[0].shares or len(truth.all_in) > 1
        assert hand.ruling.amounts in (None, truth.ruling.amounts)


def test_the_opener_and_limit_need_no_taps():
    for truth in hands(40, short_stacks=0):
        prompts = []
        for taps in ("none", "bets", "all"):
            start, *events = as_live(truth, taps)
            hand, seen = Hand([start]), {}
            for event in events:
                hand.push(event)
                if hand.opener:
                    seen.setdefault(hand.street, (hand.opener, hand.limit))
            prompts.append(seen)
        assert prompts[0] == prompts[1] == prompts[2]
        firsts = {action.street: action.seat for action in reversed(truth.actions)}
        assert {street: opener.seat for street, (opener, _) in prompts[0].items()} == firsts


def test_taps_may_lag_behind_the_camera_by_any_amount():
    for truth in hands(100, short_stacks=0.15):
        start, *events = as_live(truth, "bets")
        lagging = sorted(events, key=lambda event: event.by != "camera")
        assert Hand([start, *lagging]).actions == Hand([start, *events]).actions


def test_events_survive_json():
    adapter = TypeAdapter(list[Event])
    rng = random.Random(1)
    for hand in hands(10):
        events = [*hand.events, *[random_event(rng, hand) for _ in range(30)]]
        assert adapter.validate_json(adapter.dump_json(events)) == events
