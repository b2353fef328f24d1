"""What people had to put right in a hand."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from controller.rules import (
    UNKNOWN,
    Card,
    ChangeGame,
    Correct,
    Deal,
    DealShared,
    Event,
    Hand,
    Mishap,
    Overrule,
    Show,
    Undo,
)


class Correction(NamedTuple):
    what: Literal["card", "answered", "undone", "redone", "game", "mishap", "overruled"]
    """`answered` names a card that was doubtful or unread, and `card` replaces one that was wrong."""
    event: Event
    """The correction itself, or for `undone` and `redone` what it was aimed at."""
    seat: int | None = None
    was: Card | None = None
    of_camera: bool = False


def corrections(events: Sequence[Event]) -> list[Correction]:
    found = (_correction(events, index) for index, event in enumerate(events) if event.by != "camera")
    return [correction for correction in found if correction]


def _correction(events: Sequence[Event], index: int) -> Correction | None:
    match event := events[index]:
        case Correct():
            return _card(events[:index], event)
        case Undo():
            return _undo(events, index)
        case ChangeGame():
            return Correction("game", event)
        case Mishap():
            return Correction("mishap", event, event.seat)
        case Overrule():
            return Correction("overruled", event)
    return None


def _undo(events: Sequence[Event], index: int) -> Correction | None:
    undone, event = False, events[index]
    while isinstance(event, Undo):
        if not 0 < event.target < index:
            return None
        undone, index = not undone, event.target
        event = events[index]
    return Correction(
        "undone" if undone else "redone", event, getattr(event, "seat", None), None, event.by == "camera"
    )


def _card(before: Sequence[Event], fix: Correct) -> Correction:
    hand = Hand(before)
    cards = (hand.shared,) if fix.seat is None else hand.cards(fix.seat)[fix.place :]
    was = (cards[0] if cards else None) or UNKNOWN
    for event in reversed(hand.standing.values()):
        if getattr(event, "seat", None) == fix.seat and (doubtful := _doubted(event, was)) is not None:
            return Correction("answered" if doubtful else "card", fix, fix.seat, was, event.by == "camera")
    return Correction("answered" if was == UNKNOWN else "card", fix, fix.seat, was)


def _doubted(event: Event, card: Card) -> bool | None:
    """Whether the event brought this card with a doubt. None if it did not bring it."""
    if isinstance(event, Deal | DealShared) and event.card == card:
        return card == UNKNOWN or bool(event.readings)
    if isinstance(event, Show) and card in event.cards:
        return card == UNKNOWN or any(event.readings[event.cards.index(card) :][:1])
    return None
