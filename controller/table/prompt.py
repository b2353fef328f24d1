"""The Prompt: all that screens and lights ever see. It holds public facts only, and no wording.

Seats are 1 to 8, streets 3 to 7, and money is in hundredths.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from controller.rules import Card, Ruling, Stakes
from controller.table.camera import CameraState


class Cue(StrEnum):
    """What the one huge line is about. `Prompt.seat` and `Prompt.amount` complete it."""

    READY = "ready"
    """Between hands."""
    DEALING = "dealing"
    """A street is coming. If the hand already has part of it, or none at all, `seat` gets the next card."""
    BRING_IN = "bring_in"
    """`seat` brings in `amount` with `card`."""
    OPENS = "opens"
    """`seat` opens; None when an unknown card leaves it to whoever acts first."""
    BETTING = "betting"
    """The opener has folded, and nobody has said whose turn it is."""
    TO_ACT = "to_act"
    """`seat` is to act, with `amount` to call; None when the street of the last bet is unknown."""
    DEAL = "deal"
    """The betting is over: deal the next street."""
    RUN_OUT = "run_out"
    """All-in: deal the rest with no betting."""
    WHICH_CARD = "which_card"
    """A doubtful card at `seat` would change the answer."""
    SHOW = "show"
    """`seat` shows next. `waiting` lists all who have yet to, and `best_so_far` may be set."""
    DECIDED = "decided"
    """`outcome` says who is paid."""
    VOID = "void"
    OTHER_GAME = "other_game"
    AIMING = "aiming"


class Status(StrEnum):
    EMPTY = "empty"
    SITTING_OUT = "sitting_out"
    WAITING = "waiting"
    """Seated, and not in a hand."""
    LIVE = "live"
    ALL_IN = "all_in"
    FOLDED = "folded"


@dataclass(frozen=True)
class PublicCard:
    card: Card
    """The best reading, or UNKNOWN."""
    position: int
    """Its place in the order dealt (the door card is 2), which is how `FixCard` names it."""
    likely: tuple[Card, ...] = ()
    """Empty unless the card is doubtful: then the readings to offer, the likeliest first."""


@dataclass(frozen=True)
class Move:
    """One button for a seat. Send it back as an `Act` tap with the same `action` and `big`."""

    action: Literal["bring_in", "call", "raise", "fold"]
    word: Literal[
        "bring_in", "check", "call", "check_or_call", "complete", "bet", "raise", "bet_or_raise", "fold"
    ]
    amount: int | None = None
    """What a call adds, or the total that a bet or raise makes it."""
    big: bool = False
    """The big bet on an open pair."""


@dataclass(frozen=True)
class SeatView:
    seat: int
    name: str | None = None
    status: Status = Status.EMPTY
    board: tuple[PublicCard, ...] = ()
    """Up cards in the order dealt. A folded seat has none."""
    down: int = 0
    tabled: tuple[PublicCard, ...] = ()
    """The down cards, once the hand is shown."""
    wager: int | None = None
    """Put in on this street, when known."""
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class PotView:
    seats: tuple[int, ...]
    amount: int | None
    """None is "not counted"."""
    exact: bool = False
    """False is "at least"."""


@dataclass(frozen=True)
class Outcome:
    """A ruling with the names and hands that it speaks of."""

    hand: int
    game: str
    ruling: Ruling
    seats: tuple[SeatView, ...]
    flagged: bool = False


class Topic(StrEnum):
    UNSERVED = "unserved"
    """`seats[0]` opens if `seats[1:]` are out. A `Confirm` tap says that they are."""
    EXTRA_CARD = "extra_card"
    HIDDEN = "hidden"
    """The boards at `seats` cannot be seen."""
    OPEN_PAIR = "open_pair"
    """`seats` may choose the big bet."""
    SHORT_DECK = "short_deck"
    """Seventh street will be one shared card."""
    SHUFFLE_BURNS = "shuffle_burns"
    DUPLICATE = "duplicate"
    """The same card is at `seats`, all of them live."""
    MISHAP = "mishap"
    """`mishap` was recorded: offer its remedy."""
    UNFINISHED = "unfinished"
    """The last hand was closed with no winner."""


@dataclass(frozen=True)
class Notice:
    """A small line under the huge one."""

    topic: Topic
    seats: tuple[int, ...] = ()
    mishap: str | None = None


@dataclass(frozen=True)
class Aiming:
    light: int | None = None
    """The one light that is lit, by its place in the wiring. None flashes them all."""
    pressed: int | None = None
    """The panel button last pressed since that light was lit, by its place in the wiring."""


@dataclass(frozen=True)
class Prompt:
    revision: str
    """Sent back with a tap, so that a tap on an outdated screen is refused."""
    game: str
    stakes: Stakes
    seats: tuple[SeatView, ...]
    """All eight."""
    cue: Cue = Cue.READY
    seat: int | None = None
    amount: int | None = None
    card: Card | None = None

    hand: int | None = None
    """The number of the hand in play."""
    street: int | None = None
    first: int | None = None
    """Who brings in or opens this street, once it is fully dealt."""
    next_card: int | None = None
    """The seat that a tapped-in up card would go to."""
    limit: int | None = None
    """The small bet when an open pair allows either."""
    either_bet: bool = False
    raises_left: int | None = None
    """None when no action is known, or there is no cap."""
    shared: PublicCard | None = None
    pots: tuple[PotView, ...] = ()
    """The main pot first."""
    waiting: tuple[int, ...] = ()
    best_so_far: Ruling | None = None
    outcome: Outcome | None = None
    last: Outcome | None = None
    """The ruling of the hand before."""
    notices: tuple[Notice, ...] = ()
    can_undo: bool = False

    choose_game: bool = False
    """Dealer's choice, between hands."""
    camera: CameraState = CameraState.NONE
    aiming: Aiming | None = None
    saving: bool = True

    def at(self, seat: int) -> SeatView:
        return self.seats[seat - 1]
