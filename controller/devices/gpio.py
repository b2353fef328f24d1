"""The LEDs and the dealer's buttons on the Pi's own header."""

import contextlib
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Self

from gpiozero import LED, Button, Factory

from controller.devices.lights import Lights
from controller.settings import SEATS, Pins
from controller.table.taps import Act, Tap, Undo

BOARD_MODEL = Path("/proc/device-tree/model")
BOUNCE_SECONDS = 0.02  # lgpio loses any press that is shorter than this.
UNDO_SECONDS = 2.0
PAIRING_SECONDS = 5.0


class PinsError(Exception):
    """This is a Pi, but its pins cannot be had."""


def board_pins() -> Factory | None:
    """The pins of this Pi, for the caller to close, or None on any other machine."""
    if not (BOARD_MODEL.exists() and BOARD_MODEL.read_bytes().startswith(b"Raspberry Pi")):
        return None
    try:
        # Importing lgpio makes a pipe in the working directory, and fails where it may not write.
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            from gpiozero.pins.lgpio import LGPIOFactory
        return LGPIOFactory()
    except Exception as error:  # lgpio's own errors share no narrower base.
        raise PinsError(str(error)) from error


class _Wired:
    """Holds all of its pins or none."""

    def __init__(self, factory: Factory) -> None:
        self._factory = factory
        self._claimed = contextlib.ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._claimed.close()

    def _claim(self, device: type[LED] | type[Button], pin: int, **options: float) -> LED | Button:
        try:
            return self._claimed.enter_context(device(pin, pin_factory=self._factory, **options))
        except Exception as error:
            self._claimed.close()
            raise PinsError(f"GPIO{pin}: {error}") from error


class Leds(_Wired):
    """Wiring: from each pin through 680 ohms to an LED's long leg, and from its short leg to ground."""

    def __init__(self, pins: Pins, factory: Factory) -> None:
        super().__init__(factory)
        seats = (*pins.seats, *[None] * (len(SEATS) - len(pins.seats)))
        in_order = (*seats, pins.small_bet, pins.big_bet, pins.split, pins.attention)
        self._leds = {place: self._claim(LED, pin) for place, pin in enumerate(in_order) if pin is not None}
        for led in self._leds.values():
            self._claimed.callback(led.off)

    def show(self, lights: Lights, beat: int = 0) -> None:
        patterns = lights.in_order
        for place, led in self._leds.items():
            led.value = patterns[place].is_lit(beat)


class Pedals(_Wired):
    """Wiring: a normally open button or foot switch from each pin to ground.

    Undo acts when it is let go, since only then is it known not to be the long hold that opens
    pairing. A hold that is given up half-way does neither.
    """

    def __init__(
        self, pins: Pins, factory: Factory, tap: Callable[[Tap], None], open_pairing: Callable[[], None]
    ) -> None:
        super().__init__(factory)
        self._tap = tap
        self._undo_pressed_at: float | None = None
        self._buttons = {
            name: self._claim(Button, pin, bounce_time=BOUNCE_SECONDS, hold_time=PAIRING_SECONDS)
            for name in ("call", "raise", "fold", "undo")
            if (pin := getattr(pins, f"{name}_button")) is not None
        }
        for act in (Act(action="call"), Act(action="raise"), Act(action="fold")):
            if button := self._buttons.get(act.action):
                button.when_pressed = partial(tap, act)
        if undo := self._buttons.get("undo"):
            undo.when_pressed = self._begin_undo
            undo.when_released = self._end_undo
            undo.when_held = open_pairing

    @property
    def pressed(self) -> list[str]:
        return [name for name, button in self._buttons.items() if button.is_pressed]

    def _begin_undo(self) -> None:
        self._undo_pressed_at = time.monotonic()

    def _end_undo(self) -> None:
        pressed_at, self._undo_pressed_at = self._undo_pressed_at, None
        if pressed_at is not None and time.monotonic() - pressed_at < UNDO_SECONDS:
            self._tap(Undo())
