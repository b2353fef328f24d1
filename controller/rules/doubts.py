"""Which unsure cards are worth asking about: those whose readings give different answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from math import prod

from controller.rules.cards import DECK, UNKNOWN, Card
from controller.rules.holding import Holding

Place = tuple[int, int]
"""A seat and a place in its cards. The shared card has seat 0."""
Guess = Mapping[Place, Card]

MOST_GUESSES = 512


def candidates(holding: Holding, place: int, card: Card) -> tuple[Card, ...]:
    """What a card may be, its likeliest reading first."""
    if readings := holding.readings.get(place):
        return readings if card is UNKNOWN else (card, *readings)
    return DECK if card is UNKNOWN else (card,)


def weigh(unsure: Mapping[Place, Sequence[Card]], answer: Callable[[Guess], object]) -> list[Place]:
    """The places that change the answer. With too many guesses to try, all of them may."""
    if not unsure or prod(map(len, unsure.values())) > MOST_GUESSES:
        return list(unsure)
    answers = {cards: answer(dict(zip(unsure, cards, strict=True))) for cards in product(*unsure.values())}
    return [
        place
        for at, (place, (likeliest, *_)) in enumerate(unsure.items())
        if any(found != answers[*cards[:at], likeliest, *cards[at + 1 :]] for cards, found in answers.items())
    ]
