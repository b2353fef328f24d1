"""The time at the table. A Pi with no network has no idea of it, but the dealer's tablet does."""

import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta


class Clock:
    """Counts on from the last time that it was told, so the system's clock may jump as it likes."""

    def __init__(self, guess: datetime, ticks: Callable[[], float] = time.monotonic) -> None:
        self._ticks = ticks
        self.set(guess)

    def set(self, now: datetime) -> None:
        self._told = (now, self._ticks())

    def now(self) -> datetime:
        told, ticks = self._told
        return told + timedelta(seconds=self._ticks() - ticks)


def system_time() -> datetime:
    return datetime.now(UTC).astimezone()


def stamp(moment: datetime) -> int:
    """A moment as it is stored."""
    return int(moment.timestamp())


def minutes_from_utc(moment: datetime) -> int:
    return (moment.utcoffset() or timedelta()) // timedelta(minutes=1)
