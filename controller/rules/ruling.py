"""A ruling explains itself as data, so that any language can put it in words."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from controller.rules.cards import Card

Category = Literal[
    "high_card", "pair", "two_pair", "trips", "straight", "flush", "full_house", "quads", "straight_flush"
]
NoLow = Literal["none_qualifies", "not_in_this_pot"]


@dataclass(frozen=True, slots=True)
class Five:
    """The cards that play, the most telling first. An unpaired low has the category `high_card`."""

    category: Category
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Tabled:
    """A shown hand. `high` or `low` is None if the game has no such part, or the low does not qualify."""

    seat: int
    cards: tuple[Card, ...]
    high: Five | None
    low: Five | None


@dataclass(frozen=True, slots=True)
class Decider:
    """In a close one: the winner's `card` beats the card `against` in the hand of `runner_up`."""

    card: Card
    against: Card
    runner_up: int


@dataclass(frozen=True, slots=True)
class OddChip:
    """An odd chip among tied hands, won by holding `card`: the highest by suit, or for lows the lowest."""

    seat: int
    amount: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class Award:
    """The high or the low part of one pot."""

    winners: tuple[int, ...]
    fives: dict[int, Five] = field(default_factory=dict)
    """Each winner's five cards; empty when the pot was not won on shown cards."""
    amount: int | None = None
    decider: Decider | None = None
    odd_chips: tuple[OddChip, ...] = ()


@dataclass(frozen=True, slots=True)
class PotRuling:
    """One pot, judged alone among `seats`."""

    amount: int | None
    seats: tuple[int, ...]
    shares: dict[int, Fraction]
    amounts: dict[int, int] | None
    high: Award | None = None
    low: Award | None = None
    no_low: NoLow | None = None
    """Why the high takes all in a hi/lo game: no shown hand has a low, or only one outside this pot."""
    odd_chip_to_high: int = 0
    """How much more the high half holds than the low half."""
    uncontested: bool = False
    """The last hand left took the pot unjudged. Then `high` and `low` are None."""
    overruled: str | None = None
    """The reason given by the person who set the rules' answer aside."""


@dataclass(frozen=True, slots=True)
class Ruling:
    """Who is paid what. The main pot comes first; at the table the last pot is pushed first."""

    pots: tuple[PotRuling, ...]
    hands: tuple[Tabled, ...]
    shares: dict[int, Fraction]
    """Each winner's part of the whole. Empty when uncounted pots go different ways: see each pot."""
    amounts: dict[int, int] | None
    """What to push to each winner; None until every pot is counted exactly."""
    returned: dict[int, int] = field(default_factory=dict)
    """Unmatched wagers, which go back to their owners and are in no pot."""

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(sorted({seat for pot in self.pots for seat in pot.shares}))
