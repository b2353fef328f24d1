"""What the table needs from whatever keeps its events."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from controller.rules import Event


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
        """The open night's last two hands, oldest first. One without a standing End is still in play."""

    def next_number(self) -> int:
        """A number that no hand has had."""

    def append(self, hand: int, events: Sequence[Event]) -> None:
        """Commit the events, all or none. Start opens the hand, End closes it, and its Undo reopens it."""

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
        self._number = hand

    def flag(self, hand: int, flagged: bool) -> None:
        pass
