"""A hand laid out street by street, as the table saw it once its cards were put right."""

from dataclasses import dataclass
from typing import NamedTuple

from controller.records.corrections import Correction, corrections
from controller.records.hands import PastHand
from controller.records.summary import opener_of
from controller.rules import Act, Action, Card, Hand, Opener
from controller.rules.games import SEVENTH, THIRD
from web_dashboard.language import N_, _
from web_dashboard.money import money

RESULT = SEVENTH + 1
"""The step after the streets."""

_VERBS = {
    "bring_in": N_("brings in"),
    "check": N_("checks"),
    "call": N_("calls"),
    "bet": N_("bets"),
    "complete": N_("completes to"),
    "raise": N_("raises to"),
    "bet_or_raise": N_("bets or raises"),
    "fold": N_("folds"),
}


class Line(NamedTuple):
    seat: int
    words: str
    implied: bool = False


class Street(NamedTuple):
    number: int
    opener: Opener | None
    lines: list[Line]


class Dealt(NamedTuple):
    street: int
    card: Card | None
    """None is face down."""
    doubtful: bool = False


class Place(NamedTuple):
    seat: int
    cards: list[Dealt]
    folded: int | None


@dataclass(frozen=True)
class Replay:
    past: PastHand
    hand: Hand
    places: list[Place]
    streets: list[Street]
    corrections: list[Correction]


def replay(past: PastHand) -> Replay:
    hand = Hand(past.events)
    seats = [player.seat for player in hand.players]
    last = max([hand.betting_street, *map(hand.dealt, seats)])
    streets = [Street(n, opener_of(hand, n), _lines(hand, n)) for n in range(THIRD, max(last, THIRD) + 1)]
    places = [Place(seat, _cards(hand, seat), hand.folded.get(seat)) for seat in seats]
    return Replay(past, hand, places, streets, corrections(past.events))


def _cards(hand: Hand, seat: int) -> list[Dealt]:
    board = enumerate(hand.board(seat), start=THIRD)
    up = [Dealt(street, card, bool(hand.readings(seat, street - 1))) for street, card in board]
    last = [Dealt(SEVENTH, None)] if len(hand.cards(seat)) > len(up) + 2 else []
    return [Dealt(THIRD, None)] * 2 + up + last


def _lines(hand: Hand, street: int) -> list[Line]:
    actions = [action for action in hand.actions if action.street == street]
    # A bet that may belong to the next street leaves every total on this one in doubt.
    totals_known = all(action.verb != "bet_or_raise" for action in actions)
    uncounted = [
        Line(event.seat, _("is all-in, for an amount not counted"))
        for event in hand.standing.values()
        if isinstance(event, Act) and (event.move, event.amount, event.street) == ("all_in", None, street)
    ]
    return [Line(action.seat, _words(action, totals_known), action.implied) for action in actions] + uncounted


def _words(action: Action, totals_known: bool) -> str:
    words = _(_VERBS[action.verb])
    if action.verb not in ("check", "fold"):
        words += f" {money(action.total)}" if totals_known else f" ({_('not counted')})"
    return _("%(action)s and is all-in", action=words) if action.all_in else words
