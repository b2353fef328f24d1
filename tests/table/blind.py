"""Plays a table by taps alone."""

from controller.rules import parse_cards
from controller.settings import Settings
from controller.table import taps
from controller.table.journal import LATEST, StoredHand
from controller.table.table import Table

PLAYERS = {1: "Kari", 3: "Ola", 6: "Per"}


class ListJournal:
    saving = True

    def __init__(self):
        self.hands, self.flagged = {}, set()

    def latest(self):
        return [StoredHand(n, tuple(events), n in self.flagged) for n, events in self.hands.items()][-LATEST:]

    def next_number(self):
        return max(self.hands, default=0) + 1

    def append(self, hand, events):
        self.hands.setdefault(hand, []).extend(events)

    def withdraw(self, hand):
        self.hands.pop(hand, None)

    def flag(self, hand, flagged):
        (self.flagged.add if flagged else self.flagged.discard)(hand)


def table_with(*streets, journal=None, **settings):
    table = Table(Settings().changed(**{"players": PLAYERS, **settings}), journal)
    table.tap(taps.NewHand(deal=True))
    deal(table, *streets)
    return table


def called_down(street):
    """Every action entered, and no bet made, until this street has been dealt. Per opens each one."""
    table = table_with("2c 9d Kh")
    for cards in ["3c 4d 5h", "7c 8d Jh", "Tc Qd Ah"][: street - 3]:
        act(table, "call", "call", "call")
        deal(table, cards)
    return table


def deal(table, *streets):
    for card in parse_cards(" ".join(streets)):
        table.tap(taps.DealCard(card=card))


def act(table, *moves):
    """Each move is an action for whoever is to act, or a seat and its action."""
    for move in moves:
        seat, action = move if isinstance(move, tuple) else (None, move)
        table.tap(taps.Act(seat=seat, action=action))


def show(table, hands):
    for seat, cards in hands.items():
        table.tap(taps.ShowHand(seat=seat, cards=parse_cards(cards)))


def line(table):
    prompt = table.prompt
    return prompt.cue, prompt.seat, prompt.amount


def topics(table):
    return {notice.topic: notice.seats for notice in table.prompt.notices}
