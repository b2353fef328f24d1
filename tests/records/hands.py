"""Small hands with known answers."""

from datetime import datetime, timedelta, timezone

from controller.rules import (
    GAMES,
    Act,
    Deal,
    DealSeventh,
    End,
    Fold,
    Hand,
    Player,
    Show,
    Stakes,
    Start,
    parse_cards,
)

EVENING = datetime(2026, 3, 6, 19, 30, tzinfo=timezone(timedelta(hours=1)))
STAKES = Stakes.of(1000, 2000, 100)
NAMES = ("Kari", "Ola", "Per")


def start(game="stud", names=NAMES):
    return Start(GAMES[game], STAKES, tuple(Player(seat, name) for seat, name in enumerate(names, 1)))


def deal(street, text):
    return [Deal(seat, street, card, by="camera") for seat, card in enumerate(parse_cards(text), 1)]


def ended(events):
    return [*events, End(Hand(events).ruling)]


def walkover(names=NAMES):
    """Seat 1 brings in, seat 2 completes, and the others fold: 3 antes and 5 + 5 make a pot of 13."""
    bets = [Act(1, "bring_in", 3), Act(2, "bet", 3), Fold(3), Fold(1)]
    return ended([start("stud", names), *deal(3, "2c Ah 9d"), *bets])


def showdown(game, *hands, names=NAMES):
    """By the camera alone. Each hand is two down cards, four up and one down."""
    cards = [parse_cards(hand) for hand in hands]
    events = [start(game, names[: len(hands)])]
    for street in range(3, 7):
        events += deal(street, "".join(held[street - 1] for held in cards))
    shows = [Show(seat, (*held[:2], held[6]), by="camera") for seat, held in enumerate(cards, 1)]
    return ended([*events, DealSeventh(by="camera"), *shows])


def quartered(names=NAMES):
    """Seat 1 takes the high with a full house, and the others share the low. Seat 2 brings in."""
    hands = ("Kc Kd Kh 9s 9d Qc Jd", "Ac 3d 2c 4h 7s Td Ts", "Ad 2h 3s 4c 7d Jh Qs")
    return showdown("stud8", *hands, names=names)


def play(records, events):
    number = records.journal.next_number()
    records.journal.append(number, events)
    return number
