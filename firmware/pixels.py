"""The chain of WS2812 pixels.

Wiring: GP16 to a 74AHCT125, and on through 330 ohms to the first pixel. The chain draws from
VBUS, so it also goes dark when the USB cable is pulled.
"""

from time import ticks_diff

from machine import Pin
from neopixel import NeoPixel
from protocol import BEAT_MS, BEATS, LIGHTS

DATA_PIN = 16
CAP_MILLIAMPS = 300
CHANNEL_MILLIAMPS = 20
IDLE_MILLIAMPS = 1

_FULL_LEVEL = 255
_MOST_LEVELS = (CAP_MILLIAMPS - LIGHTS * IDLE_MILLIAMPS) * _FULL_LEVEL // CHANNEL_MILLIAMPS
_BLACK = (0, 0, 0)


def _parse(word: str) -> tuple[tuple[int, int, int], int]:
    red, green, blue, early, late = bytes.fromhex(word)
    return (red, green, blue), early << 8 | late


class Pixels:
    def __init__(self) -> None:
        self._chain = NeoPixel(Pin(DATA_PIN), LIGHTS)
        self.go_dark()

    def go_dark(self) -> None:
        self._words = []
        self._lights = []
        self._began = 0
        self._beat = None
        self._chain.fill(_BLACK)
        self._chain.write()

    def show(self, words: list[str], now: int) -> None:
        """Take one `rrggbbRRRR` word for each light, or raise ValueError and change nothing."""
        if len(words) != LIGHTS:
            raise ValueError("wrong number of lights")
        if words == self._words:
            return
        lights = [_parse(word) for word in words]
        # Dim as if all were lit at once, so that no light pulses in step with its neighbours.
        levels = max(_MOST_LEVELS, sum(sum(colour) for colour, rhythm in lights if rhythm))
        self._lights = [
            (tuple(level * _MOST_LEVELS // levels for level in colour), rhythm) for colour, rhythm in lights
        ]
        self._words = words
        self._began = now
        self._beat = None

    def draw(self, now: int) -> None:
        beat = ticks_diff(now, self._began) // BEAT_MS % BEATS
        if not self._lights or beat == self._beat:
            return
        self._beat = beat
        for place, (colour, rhythm) in enumerate(self._lights):
            self._chain[place] = colour if rhythm >> (BEATS - 1 - beat) & 1 else _BLACK
        self._chain.write()
