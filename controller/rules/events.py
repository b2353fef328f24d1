"""Everything that can happen in a hand. Seats are 1 to 8 clockwise, and streets 3 to 7.

A card is doubtful when it comes with `readings`, the other cards that it may well be.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from controller.rules.cards import Card
from controller.rules.games import PRESETS, Game, HouseRules, Stakes
from controller.rules.ruling import Ruling

By = Literal["camera", "dealer", "seat"]
Move = Literal["bring_in", "call", "bet", "all_in"]
MishapKind = Literal[
    "hole_card_up",
    "both_hole_cards_up",
    "wrong_bring_in",
    "out_of_turn",
    "early_street",
    "seventh_up",
    "misdeal",
    "identical_cards",
]


@dataclass(frozen=True, slots=True)
class Player:
    seat: int
    name: str = ""
    id: int | None = None
    stack: int | None = None
    """Chips before the ante. Hand histories know them; a live table does not."""
    ante: int | None = None
    """What this player antes, where it differs from the stakes."""


@dataclass(frozen=True, slots=True)
class _Event:
    by: By = field(default="dealer", kw_only=True)


@dataclass(frozen=True, slots=True)
class Start(_Event):
    """The first event. `players` are in the order dealt to. With every stack given, the hand is strict."""

    game: Game
    stakes: Stakes
    players: tuple[Player, ...]
    house: HouseRules = PRESETS["home"]
    kind: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class DealtIn(_Event):
    """A seat turns out to be in the hand."""

    player: Player
    kind: Literal["dealt_in"] = "dealt_in"


@dataclass(frozen=True, slots=True)
class DealtOut(_Event):
    """A seat turns out never to have been in the hand."""

    seat: int
    kind: Literal["dealt_out"] = "dealt_out"


@dataclass(frozen=True, slots=True)
class DealtFirst(_Event):
    """The deal turns out to begin at this seat."""

    seat: int
    kind: Literal["dealt_first"] = "dealt_first"


@dataclass(frozen=True, slots=True)
class Deal(_Event):
    """A seat's up card, perhaps unknown. Of two for one street, a person's beats the camera's."""

    seat: int
    street: int
    card: Card
    readings: tuple[Card, ...] = ()
    kind: Literal["deal"] = "deal"


@dataclass(frozen=True, slots=True)
class DealDown(_Event):
    """Down cards of third or seventh street, as a hand history knows them. A live table leaves them out."""

    seat: int
    street: int
    cards: tuple[Card, ...]
    kind: Literal["deal_down"] = "deal_down"


@dataclass(frozen=True, slots=True)
class DealSeventh(_Event):
    """Seventh street has been dealt face down to every live seat."""

    kind: Literal["deal_seventh"] = "deal_seventh"


@dataclass(frozen=True, slots=True)
class DealShared(_Event):
    """The deck ran short, and this card is everyone's seventh."""

    card: Card
    readings: tuple[Card, ...] = ()
    kind: Literal["deal_shared"] = "deal_shared"


@dataclass(frozen=True, slots=True)
class Act(_Event):
    """A bring-in, a check or call (`call`), a bet, completion or raise (`bet`), or an all-in."""

    seat: int
    move: Move
    street: int | None = None
    """`Hand.betting_street` as the person saw it; None for whatever it is when this arrives."""
    amount: int | None = None
    """The seat's total for the street. A bet needs none; an all-in with none leaves the pots uncounted."""
    big: bool = False
    """Chooses the big bet on an open pair."""
    kind: Literal["act"] = "act"

    @property
    def is_mark(self) -> bool:
        """An all-in that nobody counted says who can win what, and nothing about the wagers."""
        return self.move == "all_in" and self.amount is None


@dataclass(frozen=True, slots=True)
class Fold(_Event):
    """A fold, in turn or not. With no `street`, it is the street of the seat's last card."""

    seat: int
    street: int | None = None
    kind: Literal["fold"] = "fold"


@dataclass(frozen=True, slots=True)
class Show(_Event):
    """A tabled hand: its down cards, with or without the rest, in any order. Shows of one seat add up."""

    seat: int
    cards: tuple[Card, ...]
    readings: tuple[tuple[Card, ...], ...] = ()
    """For each card in turn, what else it may be."""
    kind: Literal["show"] = "show"


@dataclass(frozen=True, slots=True)
class Muck(_Event):
    seat: int
    kind: Literal["muck"] = "muck"


@dataclass(frozen=True, slots=True)
class CountPots(_Event):
    """The dealer types or confirms `Hand.pots`, main pot first. None leaves that pot as it was."""

    amounts: tuple[int | None, ...]
    kind: Literal["count_pots"] = "count_pots"


@dataclass(frozen=True, slots=True)
class Undo(_Event):
    """Takes back `Hand.events[target]`, which may itself be an undo."""

    target: int
    kind: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class Correct(_Event):
    """Fixes the card at `place` in `Hand.cards(seat)`, or with no seat the shared card.

    Places 0 and 1 are the hole cards, and from there on a street's card is at `street - 1`.
    """

    seat: int | None
    place: int
    card: Card
    kind: Literal["correct"] = "correct"


@dataclass(frozen=True, slots=True)
class ChangeGame(_Event):
    game: Game
    kind: Literal["change_game"] = "change_game"


@dataclass(frozen=True, slots=True)
class Overrule(_Event):
    """Gives the halves of one pot, or of every pot, to these seats. One side alone takes it all."""

    reason: str
    high: tuple[int, ...]
    low: tuple[int, ...] = ()
    pot: int | None = None
    kind: Literal["overrule"] = "overrule"


@dataclass(frozen=True, slots=True)
class Mishap(_Event):
    """Records what went wrong, and applies the usual remedy."""

    what: MishapKind
    seat: int | None = None
    kind: Literal["mishap"] = "mishap"


@dataclass(frozen=True, slots=True)
class End(_Event):
    """The last event. It keeps the ruling as announced, or None for a hand unfinished, unclear or void."""

    ruling: Ruling | None = None
    kind: Literal["end"] = "end"


Event = (
    Start
    | DealtIn
    | DealtOut
    | DealtFirst
    | Deal
    | DealDown
    | DealSeventh
    | DealShared
    | Act
    | Fold
    | Show
    | Muck
    | CountPots
    | Undo
    | Correct
    | ChangeGame
    | Overrule
    | Mishap
    | End
)
