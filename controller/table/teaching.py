"""What the pages may ask of the camera about teaching it a deck. `vision` implements it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from controller.rules.cards import Card

MOST_DECKS = 4
BACKS = 4
"""A lesson's steps are the suits, numbered as a card's are, and then this one."""


class Slip(StrEnum):
    NO_SPREAD = "no_spread"
    MISSING = "missing"
    """Or partly covered."""
    OUT_OF_ORDER = "out_of_order"
    UNLIKE = "unlike"
    """A rank is not printed as it was in the suits before."""
    OTHER_SUIT = "other_suit"
    """The spread is read as another suit. The dealer may know better."""
    SUIT_AGAIN = "suit_again"
    NO_BACKS = "no_backs"


@dataclass(frozen=True)
class Verdict:
    """Why nothing was learned from a picture."""

    slip: Slip
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Progress:
    step: int
    verdict: Verdict | None = None
    """On the last try at this step."""


class Teacher(Protocol):
    """Safe to call from any thread. A call for a step that is past does nothing, so a tap may be repeated."""

    def decks(self) -> list[int]:
        """The numbers of the taught decks."""

    def unreadable(self) -> list[str]:
        """The names of the files that are damaged, or from a later version."""

    def likeness(self, deck: int) -> bytes | None:
        """A JPEG to know the deck by."""

    def forget(self, deck: int) -> None: ...

    def progress(self) -> Progress | None:
        """None between lessons."""

    def begin(self) -> None: ...

    def cancel(self) -> None: ...

    def look(self, step: int, insist: bool = False) -> None:
        """Learn from what lies on the table. With `insist`, the dealer vouches for the suit."""

    def skip_backs(self) -> None: ...
