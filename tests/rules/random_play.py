"""Legal hands played at random, and what a live table would have learnt of them."""

from dataclasses import replace

from controller.rules import (
    DECK,
    GAMES,
    PRESETS,
    Act,
    Deal,
    DealDown,
    DealSeventh,
    DealShared,
    Fold,
    Hand,
    Muck,
    Player,
    Show,
    Stakes,
    Start,
)


def random_start(rng, *, short_stacks=0.4, most_players=8):
    chip = rng.choice([1, 1, 5])
    small = rng.choice([2, 4, 10]) * chip
    stakes = Stakes.of(
        small,
        2 * small,
        chip,
        rng.choice([0, chip, 2 * chip]),
        rng.choice([None, None, chip, small]),
        rng.random() < 0.1,
    )
    seats = sorted(rng.sample(range(1, 9), rng.randint(2, most_players)))
    first = rng.randrange(len(seats))
    players = tuple(
        Player(
            seat,
            stack=rng.randint(1, 6 * small // chip) * chip if rng.random() < short_stacks else 1000 * small,
        )
        for seat in seats[first:] + seats[:first]
    )
    return Start(rng.choice(list(GAMES.values())), stakes, players, rng.choice(list(PRESETS.values())))


class Dealer:
    """Deals a hand with known stacks, one step at a time."""

    def __init__(self, start, rng):
        self.hand = Hand([start])
        # A short deck makes ties, and so split pots and odd chips, common.
        deck = [card for card in DECK if len(start.players) > 4 or card.rank in (2, 3, 4, 5, 6, 9, 14)]
        self.deck = rng.sample(deck, len(deck))

    def deal(self):
        hand, street = self.hand, max(self.hand.street + 1, 3)
        if hand.short_deck and hand.short_deck.shared_card:
            hand.push(DealShared(self.deck.pop()))
            return
        for seat in hand.live:
            if street in (3, 7):
                hand.push(
                    DealDown(seat, street, tuple(self.deck.pop() for _ in range(2 if street == 3 else 1)))
                )
            if street < 7:
                hand.push(Deal(seat, street, self.deck.pop()))

    def take(self, option):
        seat = self.hand.to_act
        self.hand.push(Fold(seat) if option.move == "fold" else Act(seat, option.move, big=option.big))

    def show(self, seat, muck=False):
        self.hand.push(Muck(seat) if muck else Show(seat, self.hand.cards(seat)))


def play(start, rng, *, mucks=0.15, free_folds=0.03):
    dealer = Dealer(start, rng)
    hand = dealer.hand
    folds = rng.choice([0.1, 0.5, 1.5])
    while not hand.ruling:
        if seat := hand.to_act:
            options = hand.options(seat)
            weights = {"fold": folds if hand.to_call(seat) else free_folds, "bet": 1}
            dealer.take(rng.choices(options, [weights.get(option.move, 3) for option in options])[0])
        elif hand.showdown:
            dealer.show(hand.waiting_for[0], muck=rng.random() < mucks)
        else:
            dealer.deal()
    return hand


def as_live(hand, taps):
    """The events of the same hand at a live table, where `taps` is "none", "bets" or "all"."""
    start = hand.events[0]
    players = tuple(replace(player, stack=None, ante=hand.antes[player.seat]) for player in start.players)
    events = [replace(start, players=players)]
    actions = iter(hand.actions)
    for player in start.players:
        if player.stack == hand.antes[player.seat]:
            events.append(Act(player.seat, "all_in", 3, None if taps == "none" else 0))
    for event in hand.events[1:]:
        if isinstance(event, Act | Fold):
            events += _evidence(next(actions), event, taps)
        elif not isinstance(event, DealDown):
            events.append(replace(event, by="camera"))
        elif event.street == 7:
            events.append(DealSeventh(by="camera"))
    return events


def _evidence(action, event, taps):
    if action.verb == "fold":
        return [Fold(action.seat, by="dealer" if taps == "all" else "camera")]
    if action.all_in:
        return [Act(action.seat, "all_in", action.street, None if taps == "none" else action.total)]
    tapped = taps == "all" or (taps == "bets" and event.move == "bet")
    return [replace(event, street=action.street)] if tapped else []
