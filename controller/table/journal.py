"""What the table needs from whatever keeps its events."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from controller.rules import Event

LATEST = 3
"""The hand in play, the one that an undo may reopen, and the one whose ruling is then the last."""


@dataclass(frozen=True)
class StoredHand:
    number: int
    events: tuple[Event, ...]
    flagged: bool = False


class Journal(Protocol):
    """None of these raises when the disk fails: the game goes on, and `saving` turns false."""

    @property
    def saving(self) -> bool: ...

    def latest(self) -> Sequence[StoredHand]:
        """The open night's LATEST hands, oldest first. One without a standing End is still in play."""

    def next_number(self) -> int:
        """A number that no hand has had."""

    def append(self, hand: int, events: Sequence[Event]) -> None:
        """Commit the events, all or none. Start opens the hand, End closes it, and its Undo reopens it."""

    def withdraw(self, hand: int) -> None:
        """Forget a hand that got no further than its Start."""

    def flag(self, hand: int, flagged: bool) -> None: ...


class NoJournal:
    """For following a recording, which stores nothing."""

    saving = True

    def __init__(self) -> None:
        self._number = 0

    def latest(self) -> Sequence[StoredHand]:
        return ()

    def next_number(self) -> int:
        return self._number + 1

    def append(self, hand: int, events: Sequence[Event]) -> None:
        self._number = max(self._number, hand)

    def withdraw(self, hand: int) -> None:
        pass

    def flag(self, hand: int, flagged: bool) -> None:
        pass
