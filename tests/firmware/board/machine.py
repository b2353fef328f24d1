"""Stands in for the Pico's `machine`. The file `gp2` in the working folder holds GP2 to ground.

The file `gp2.steady` says `open` or `closed` once the firmware has had time to believe it.
"""

# MicroPython has no pathlib.
# ruff: noqa: PTH123, PTH208

import os
import sys

CHATTER = (1, 0, 1, 0, 1, 0)
STEADY_READINGS = 30


class Pin:
    IN = "in"
    PULL_UP = "up"

    def __init__(self, number, mode=None, pull=None):
        self.number = number
        self._pulled_up = (mode, pull) == (Pin.IN, Pin.PULL_UP)
        self._closed = False
        self._chatter = []
        self._readings = 0

    def value(self):
        """Each change of the contact bounces for several readings."""
        closed = f"gp{self.number}" in os.listdir()
        if closed != self._closed:
            self._closed = closed
            self._chatter = list(CHATTER)
            self._readings = 0
        self._readings += 1
        if self._readings == STEADY_READINGS:
            with open(f"gp{self.number}.steady", "w") as file:
                file.write("closed" if closed else "open")
        touching = closed if not self._chatter or self._chatter.pop(0) else not closed
        return int(self._pulled_up and not touching)


def reset():
    sys.exit()
