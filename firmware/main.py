"""The seat panel: shows the lights that the Pi sends, and tells it of presses. It knows no poker.

There is no watchdog, because one that has started would reset the board during the next upload.
"""

import select
import sys
from time import ticks_diff, ticks_ms

import protocol
from buttons import PINS, Button
from pixels import Pixels

NAP_MS = 4
BYTES_PER_TURN = 32  # Few enough that a flood cannot keep the buttons from being read.


class Panel:
    """It speaks only while spoken to: a write that nobody reads stalls a Pico for half a second."""

    def __init__(self, pixels: Pixels) -> None:
        self._pixels = pixels
        self._buttons = [Button(pin) for pin in PINS]
        self._listener = protocol.Listener()
        self._usb = select.poll()
        self._usb.register(sys.stdin, select.POLLIN)
        self._stamp = None
        self._heard_at = 0

    def turn(self) -> None:
        received = self._receive()
        now = ticks_ms()
        for words in self._listener.hear(received):
            self._obey(words, now)
        if self._stamp is not None and ticks_diff(now, self._heard_at) > protocol.SILENCE_MS:
            self._stamp = None
            self._pixels.go_dark()
        for number, button in enumerate(self._buttons, 1):
            if button.was_pressed(now) and self._stamp is not None:
                _say("PRESS", self._stamp, number)
        self._pixels.draw(now)

    def _receive(self) -> bytes:
        # A read waits until it has all that it asked for, so ask for one byte at a time.
        received = b""
        for _ in range(BYTES_PER_TURN):
            if not self._usb.poll(0 if received else NAP_MS):
                break
            received += sys.stdin.buffer.read(1)
        return received

    def _obey(self, words: list[str], now: int) -> None:
        if words[0] == "HELLO":
            _say("PANEL", protocol.VERSION)
        elif words[0] == "LIGHTS":
            try:
                self._pixels.show(words[2:], now)
            except ValueError:
                return
            self._stamp = words[1]
            self._heard_at = now
            _say("SHOWN")


def _say(*words: object) -> None:
    sys.stdout.buffer.write(protocol.line(*words))


def main() -> None:
    pixels = Pixels()
    try:
        panel = Panel(pixels)
        while True:
            panel.turn()
    finally:
        pixels.go_dark()


main()
