from random import Random

from controller.rules import GAMES, End, Hand, Player, Start
from tests.records.hands import NAMES, STAKES, play
from tests.rules.chaos import random_event
from vision.simulator import played_hands

HANDS = 40


def muddled_hands(chance):
    """Real hands, cut short or not, with events thrown in that heed no rules."""
    seated = [Player(seat, name) for seat, name in enumerate((*NAMES, "", "Åse"), 1)]
    for played in played_hands(0, list(GAMES), seated, STAKES):
        hand = Hand(played.events[:1])
        for event in played.events[1 : chance.choice([-1, -1, chance.randrange(len(played.events))])]:
            hand.push(event)
            if chance.random() < 0.15 and not isinstance(odd := random_event(chance, hand), Start | End):
                hand.push(odd)
        yield [*hand.events, End(hand.ruling)]


def test_whatever_happened_in_a_hand_it_is_counted_shown_and_exported(site, caplog):
    site.app.testing = True
    site.loop.change(language="nb")
    hands = muddled_hands(Random(0))
    for _ in range(HANDS):
        assert site.guest.get(f"/review/hands/{play(site.records, next(hands))}").status_code == 200
    exports = [f"nights/1/export/{kind}" for kind in ("html", "hands", "phh")]
    for path in ("hands", "nights/1", "players/1", "device", *exports):
        assert site.guest.get(f"/review/{path}").status_code == 200
    assert caplog.records == []
