"""The seats' buttons.

Wiring: a normally open button from each of GP2 to GP9 to ground.
"""

from time import ticks_diff

from machine import Pin

PINS = (2, 3, 4, 5, 6, 7, 8, 9)
SETTLE_MS = 20


class Button:
    def __init__(self, pin: int) -> None:
        self._pin = Pin(pin, Pin.IN, Pin.PULL_UP)
        self._down = True  # One that is stuck or held at power-up must be let go first.
        self._changed_at = None

    def was_pressed(self, now: int) -> bool:
        """True once for each press, when the contact has stopped bouncing."""
        down = not self._pin.value()
        if down == self._down:
            self._changed_at = None
        elif self._changed_at is None:
            self._changed_at = now
        elif ticks_diff(now, self._changed_at) >= SETTLE_MS:
            self._down = down
            self._changed_at = None
            return down
        return False
