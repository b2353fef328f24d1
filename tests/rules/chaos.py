"""Events with no regard for the rules, and every answer that a hand can give."""

from typing import get_args

from controller import rules as r

QUERIES = [name for name in dir(r.Hand) if name[0] != "_" and not callable(getattr(r.Hand, name))]
SEAT_QUERIES = ["cards", "board", "dealt", "has_shown", "options", "to_call"]


def snapshot(hand):
    whole = {name: getattr(hand, name) for name in QUERIES if name != "events"}
    return whole | {name: [getattr(hand, name)(seat) for seat in r.SEATS] for name in SEAT_QUERIES}


def random_event(rng, hand, undo=True):
    def card():
        return rng.choice(r.DECK) if rng.random() < 0.9 else r.UNKNOWN

    def cards(*counts):
        return tuple(card() for _ in range(rng.choice(counts)))

    seat = rng.choice([*[player.seat for player in hand.players] * 3, rng.randint(0, 9)])
    street = rng.choice([hand.betting_street] * 3 + [hand.betting_street + 1, rng.randint(2, 8)])
    by = rng.choice(get_args(r.By))
    amount = rng.choice([None, None, rng.randint(-1, 3 * hand.stakes.big_bet)])
    act = r.Act(
        seat, rng.choice(get_args(r.Move)), rng.choice([None, street]), amount, rng.random() < 0.2, by=by
    )
    deal = r.Deal(seat, street, card(), cards(0, 0, 0, 1, 2), by=by)
    events = [
        *[act] * 8,
        *[deal] * 4,
        r.Fold(seat, rng.choice([None, street]), by=by),
        r.DealDown(seat, street, cards(1, 2, 3)),
        r.DealSeventh(by=by),
        r.DealShared(card(), cards(0, 1), by=by),
        r.DealtIn(r.Player(rng.randint(0, 9))),
        r.DealtOut(seat),
        r.DealtFirst(seat),
        r.Show(seat, cards(0, 1, 2, 3, 3, 6, 7, 8), (cards(0, 1),), by=by),
        r.Muck(seat, by=by),
        r.CountPots((amount, 40)[: rng.randint(0, 2)]),
        r.Correct(rng.choice([seat, seat, None]), rng.randint(-1, 7), card()),
        r.ChangeGame(rng.choice(list(r.GAMES.values()))),
        r.Overrule("agreed", (seat,), hand.live[: rng.randint(0, 2)], rng.choice([None, 0, 1])),
        r.Mishap(rng.choice(get_args(r.MishapKind)), rng.choice([seat, None])),
        rng.choice([r.End(hand.ruling), hand.events[0], act, act]),
        *[r.Undo(rng.randint(-1, len(hand.events)))] * 3 * undo,
    ]
    return rng.choice(events)
