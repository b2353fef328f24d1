"""What lists and statistics need to know about a hand, worked out once, when it ends."""

import logging
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile
from typing import Literal, NamedTuple, get_args

from controller.records.corrections import corrections
from controller.rules import (
    Deal,
    DealSeventh,
    DealShared,
    End,
    Event,
    Five,
    Hand,
    Opener,
    Ruling,
    Show,
    Start,
)
from controller.rules.games import SEVENTH, THIRD
from controller.rules.ruling import Category

Outcome = Literal["showdown", "uncontested", "void", "unfinished"]

_CATEGORIES = get_args(Category)
_ACE = 14

log = logging.getLogger(__name__)


class SeatFacts(NamedTuple):
    street: int
    """The last that the seat got a card on."""
    brought_in: bool
    showdown: bool
    won: bool
    scooped: bool
    won_high: bool
    won_low: bool
    quartered: bool
    high_strength: int | None
    low_strength: int | None
    read: int
    """Cards that came from the camera. The rest count what people had to do about them."""
    asked: int
    corrected: int
    undone: int


class HandFacts(NamedTuple):
    game: str
    outcome: Outcome
    pot: int | None
    pot_exact: bool
    split: bool
    corrected: bool
    betting_known: bool


class Summary(NamedTuple):
    hand: HandFacts
    seats: dict[int, SeatFacts]


def announced(events: Sequence[Event]) -> Ruling | None:
    last = events[-1]
    return last.ruling if isinstance(last, End) else None


def summarise(events: Sequence[Event]) -> Summary:
    try:
        return _summarise(events)
    except Exception:  # Statistics must never keep a hand from being saved and closed.
        log.exception("A hand is stored without its statistics")
        game = next(event.game.name for event in events if isinstance(event, Start))
        return Summary(HandFacts(game, "unfinished", None, False, False, False, False), {})


def _summarise(events: Sequence[Event]) -> Summary:
    hand, ruling = Hand(events), announced(events)
    pots = ruling.pots if ruling else ()
    outcome = _outcome(hand, ruling)
    tabled = {shown.seat: shown for shown in ruling.hands} if ruling else {}
    highs = {seat for pot in pots if pot.high for seat in pot.high.winners}
    lows = {seat for pot in pots if pot.low for seat in pot.low.winners}
    halved = [pot for pot in pots if pot.high and pot.low]
    quartered = {seat for pot in halved for seat, share in pot.shares.items() if share <= Fraction(1, 4)}
    can_scoop = hand.game.high and hand.game.low and outcome == "showdown"
    brought_in = _brought_in(hand)
    read = _cards_read(events)
    fixes = corrections(events)
    of_camera = Counter((fix.seat, fix.what) for fix in fixes if fix.of_camera)

    def facts(seat: int) -> SeatFacts:
        shown = tabled.get(seat)
        return SeatFacts(
            street=SEVENTH if shown and len(shown.cards) == SEVENTH else max(hand.dealt(seat), THIRD),
            brought_in=seat == brought_in,
            showdown=outcome == "showdown" and seat in {*tabled, *hand.live, *hand.mucked},
            won=any(seat in pot.shares for pot in pots),
            scooped=can_scoop and list(pots[0].shares) == [seat],
            won_high=seat in highs,
            won_low=seat in lows,
            quartered=seat in quartered,
            high_strength=_strength(shown.high, ace=_ACE) if shown and shown.high else None,
            low_strength=-_strength(shown.low, ace=1) if shown and shown.low else None,
            read=read[seat],
            asked=of_camera[seat, "answered"],
            corrected=of_camera[seat, "card"],
            undone=of_camera[seat, "undone"],
        )

    whole = HandFacts(
        hand.game.name,
        outcome,
        *_pot(hand, ruling),
        split=any(len(pot.shares) > 1 for pot in pots),
        corrected=bool(fixes),
        betting_known=hand.betting_known,
    )
    return Summary(whole, {player.seat: facts(player.seat) for player in hand.players})


def opener_of(hand: Hand, street: int) -> Opener | None:
    """Who was to start a street, as things stood when the next one was dealt."""

    def is_earlier(event: Event) -> bool:
        if isinstance(event, Deal):
            return event.street <= street
        return street == SEVENTH or not isinstance(event, DealSeventh | DealShared | Show)

    then = Hand(
        [event for event in takewhile(is_earlier, hand.standing.values()) if not isinstance(event, End)]
    )
    return then.opener if then.street == street else None


def _brought_in(hand: Hand) -> int | None:
    for action in hand.actions:
        if action.street == THIRD and action.verb != "fold":
            return action.seat
    opener = opener_of(hand, THIRD)
    return opener.seat if opener else None


def _outcome(hand: Hand, ruling: Ruling | None) -> Outcome:
    if ruling is None or not ruling.pots:
        return "void" if hand.void else "unfinished"
    return "showdown" if hand.mucked or not ruling.pots[0].uncontested else "uncontested"


def _pot(hand: Hand, ruling: Ruling | None) -> tuple[int | None, bool]:
    if ruling is not None and ruling.amounts is not None:
        return sum(ruling.amounts.values()), True
    counted = [pot.amount for pot in hand.pots if pot.amount is not None]
    return (sum(counted) if ruling and counted else None), False


def _cards_read(events: Sequence[Event]) -> Counter[int]:
    seen = [event for event in events if event.by == "camera"]
    cards = {(event.seat, event.card) for event in seen if isinstance(event, Deal)}
    cards |= {(event.seat, card) for event in seen if isinstance(event, Show) for card in event.cards}
    return Counter(seat for seat, _ in cards)


def _strength(five: Five, ace: int) -> int:
    """Grows with the hand's height. It is stored, so it owes nothing to the evaluator's tables."""
    ranks = [ace if card.rank == _ACE else card.rank for card in five.cards]
    if "straight" in five.category and {_ACE, 2} <= set(ranks):
        ranks = [5, 4, 3, 2, 1]
    ranks = sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True)
    return int.from_bytes(bytes([_CATEGORIES.index(five.category), *ranks]).ljust(6, b"\0"))
