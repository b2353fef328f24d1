"""Cards, as values that print the way hand histories write them."""

from __future__ import annotations

import re
from typing import Any

from controller.errors import InputError

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SYMBOLS = "♣♦♥♠"

_PAIRS = re.compile("..?")
_SPELLINGS = str.maketrans(SYMBOLS + "♧♢♡♤", SUITS * 2, ",;-/[]\ufe0e\ufe0f")


class CardError(InputError):
    """The text is not a card."""


class Card(str):
    """One of the 52 cards, or the unknown card `??`.

    >>> Card("10 ♥"), Card("th").rank, Card("Th").label
    (Card('Th'), 10, '10♥')
    """

    rank: int
    """2 to 14 with the ace high; 0 when unknown."""
    suit: int
    """0 to 3 for clubs, diamonds, hearts and spades, the order that breaks ties."""
    label: str

    def __new__(cls, text: str) -> Card:
        try:
            return _CARDS.get(text) or _CARDS[_tidy(text).lower()]
        except KeyError:
            raise CardError(f"{text[:20]!r} is not a card; write it as Ah, 10c or K♦") from None

    def __repr__(self) -> str:
        return f"Card({super().__repr__()})"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        """Lets a pydantic user store cards as text, without the rules depending on pydantic."""
        from pydantic_core import core_schema

        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())


def _tidy(text: str) -> str:
    return "".join(text.split()).translate(_SPELLINGS).replace("10", "T")


def _mint(text: str, rank: int, suit: int, label: str) -> Card:
    card = str.__new__(Card, text)
    card.rank, card.suit, card.label = rank, suit, label
    return card


DECK = tuple(
    _mint(letter + SUITS[suit], rank, suit, letter.replace("T", "10") + SYMBOLS[suit])
    for rank, letter in enumerate(RANKS, start=2)
    for suit in range(4)
)
UNKNOWN = _mint("??", 0, 0, "??")
_CARDS: dict[str, Card] = {text: card for card in (*DECK, UNKNOWN) for text in (card, card.lower())}


def parse_cards(text: str) -> tuple[Card, ...]:
    """Cards as people type them: `AhKd`, `ah kd 10c` or `A♥ K♦`."""
    return tuple([_CARDS.get(pair) or Card(pair) for pair in _PAIRS.findall(_tidy(text))])
