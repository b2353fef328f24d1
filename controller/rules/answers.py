"""The small values with which a hand answers questions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from controller.rules.cards import Card
from controller.rules.events import Move

Verb = Literal["bring_in", "check", "call", "bet", "complete", "raise", "bet_or_raise", "fold"]
Certainty = Literal["not_counted", "at_least", "exact"]
Stake = Literal["opener", "limit", "winner"]
Oddity = Literal[
    "no_such_seat",
    "no_such_card",
    "no_such_event",
    "duplicate_card",
    "early_card",
    "extra_card",
    "not_in_hand",
    "out_of_turn",
    "early_action",
    "no_betting",
    "wrong_bring_in",
    "must_bring_in",
    "no_bring_in",
    "wrong_size",
    "capped",
    "not_reopened",
    "early_show",
    "wrong_cards_shown",
    "hand_over",
]


class Action(NamedTuple):
    """One action, as the hand understands it."""

    street: int
    seat: int
    verb: Verb
    total: int
    """The seat's wager on this street afterwards."""
    all_in: bool = False
    implied: bool = False
    """Nobody entered it; it follows from later actions or cards."""


@dataclass(frozen=True, slots=True)
class Option:
    """Something a seat may do. It is entered as `Act(seat, move, big=big)`, or as a `Fold`."""

    move: Move | Literal["fold"]
    verb: Verb
    total: int | None
    """The seat's wager on this street afterwards (for `bet_or_raise`, the bet); None if unknown."""
    big: bool = False


@dataclass(frozen=True, slots=True)
class Opener:
    """Who starts a street. On third street `card` is the door card that brings in, while it is live."""

    seat: int
    card: Card | None = None


@dataclass(frozen=True, slots=True)
class ShortDeck:
    """The deck will not last through seventh street as it lies."""

    cards_left: int
    """Undealt cards, burns included."""
    shared_card: bool
    shuffle_burns: bool


@dataclass(frozen=True, slots=True)
class Pot:
    seats: tuple[int, ...]
    """Who can win it."""
    amount: int | None = None
    certainty: Certainty = "not_counted"


@dataclass(frozen=True, slots=True)
class Doubt:
    """A card worth asking about. `Correct(seat, place, card)` answers it."""

    seat: int | None
    place: int
    readings: tuple[Card, ...]
    """The likeliest first; empty for a card that was not read at all."""
    changes: Stake


@dataclass(frozen=True, slots=True)
class Problem:
    """Something odd about `Hand.events[event]`. It is described, never refused."""

    event: int
    what: Oddity
    seat: int | None = None
    expected_seat: int | None = None
    amounts: tuple[int, ...] = ()
    """For a wrong size: the total given, then those allowed."""
    card: Card | None = None
