"""The hand-over between threads: a slow reader skips values and never holds up the writer."""

import threading
from typing import Generic, TypeVar

T = TypeVar("T")


class Newest(Generic[T]):
    def __init__(self, value: T) -> None:
        self._value = value
        self._changed = threading.Condition()

    @property
    def value(self) -> T:
        return self._value

    def publish(self, value: T) -> None:
        with self._changed:
            self._value = value
            self._changed.notify_all()

    def after(self, seen: T | None, timeout: float) -> T:
        """The value as soon as it is another object than `seen`, or `seen` itself after the timeout."""
        with self._changed:
            self._changed.wait_for(lambda: self._value is not seen, timeout)
            return self._value
