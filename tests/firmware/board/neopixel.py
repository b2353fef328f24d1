"""Stands in for the Pico's `neopixel`. Each write is a line of JSON in the file `pixels`."""

# MicroPython has no pathlib.
# ruff: noqa: PTH123

import json


class NeoPixel:
    def __init__(self, pin, count):
        self._colours = [(0, 0, 0)] * count

    def __setitem__(self, place, colour):
        assert all(isinstance(level, int) and 0 <= level <= 255 for level in colour)
        self._colours[place] = colour

    def fill(self, colour):
        self._colours = [colour] * len(self._colours)

    def write(self):
        with open("pixels", "a") as file:
            file.write(json.dumps(self._colours) + "\n")
