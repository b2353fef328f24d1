"""A few simulated nights, so that the demo's review has something to show."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice
from random import Random

from controller.money import HUNDRED
from controller.records import players
from controller.records.store import Records
from controller.rules import DECK, GAMES, Act, Correct, Deal, End, Event, Hand, Player, Stakes
from vision.simulator.players import played_hands

NAMES = ("Kari", "Ola", "Per", "Åse", "Nils", "Ingrid", "Siri")
NIGHTS = 5
HANDS = 20
STAKES = Stakes.of(10 * HUNDRED, 20 * HUNDRED, HUNDRED)
BUY_IN = 200 * HUNDRED


def record_past_nights(records: Records) -> None:
    today = records.clock.now()
    for weeks_ago in range(NIGHTS, 0, -1):
        evening = (today - timedelta(weeks=weeks_ago)).replace(hour=19, minute=30)
        _record_night(records, evening, Random(weeks_ago))
    records.set_time(today)


def _record_night(records: Records, evening: datetime, chance: Random) -> None:
    seating = dict(enumerate(chance.sample(NAMES, 6), start=1))
    records.set_time(evening)
    stacks = Counter(dict.fromkeys(seating, BUY_IN))
    for name in seating.values():
        night = records.bank.buy_in(None, name, BUY_IN, cash=chance.random() < 0.5)
    for count, events in enumerate(islice(_hands(seating, chance), HANDS), start=1):
        records.set_time(evening + timedelta(minutes=4 * count))
        number = records.journal.next_number()
        records.journal.append(number, _as_a_table_records(events, chance))
        if chance.random() < 0.08:
            records.journal.flag(number, True)
        stacks.update(Hand(events).net)
        for seat in seating:
            while stacks[seat] <= 0:
                records.bank.buy_in(night, seating[seat], BUY_IN, cash=False)
                stacks[seat] += BUY_IN
    with records.reading() as db:
        ids = {name: player for player, name in players.names(db).items()}
    for seat, name in seating.items():
        records.bank.cash_out(night, ids[name], stacks[seat])
    records.end_night(night)


def _hands(seating: dict[int, str], chance: Random) -> Iterator[tuple[Event, ...]]:
    seated = [Player(seat, name) for seat, name in seating.items()]
    games = ["stud8", *chance.sample(list(GAMES), len(GAMES))]
    return (played.events for played in played_hands(chance.getrandbits(32), games, seated, STAKES))


def _as_a_table_records(events: tuple[Event, ...], chance: Random) -> list[Event]:
    """Some dealers tap every action, some the bets, and some nothing. Now and then a card is misread."""
    tapped = chance.choice([("bring_in", "call", "bet")] * 2 + [("bet",), ()])
    kept = [event for event in events[:-1] if not isinstance(event, Act) or event.move in tapped]
    if chance.random() < 0.12:
        index, deal = chance.choice([(n, event) for n, event in enumerate(kept) if isinstance(event, Deal)])
        misread = replace(deal, card=DECK[DECK.index(deal.card) ^ 3])
        kept[index : index + 1] = [misread, Correct(deal.seat, deal.street - 1, deal.card)]
    return [*kept, End(Hand(kept).ruling)]
