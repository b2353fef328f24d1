"""Keeps whatever lights and buttons are attached in step with the table.

Each has its own thread, so a stuck panel holds up neither the LEDs nor the table, and a stuck
table cannot keep the lights from going dark.
"""

import contextlib
import logging
import queue
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Self

from gpiozero import Factory

from controller.devices.gpio import Leds, Pedals, PinsError, board_pins
from controller.devices.lights import DARK, Lights, lights_for
from controller.devices.panel import PanelError, find_panel
from controller.devices.patterns import BEAT_SECONDS
from controller.errors import InputError
from controller.table.loop import Loop
from controller.table.taps import Press, Tap

RETRY_SECONDS = 1.0
STALE_TAP_SECONDS = 2.0
WORKING, ABSENT = "working", "absent"

log = logging.getLogger(__name__)


class Devices:
    """The GPIO lights and buttons and the seat panel, for as long as the `with` block lasts."""

    def __init__(
        self, loop: Loop, open_pairing: Callable[[], None], pin_factory: Factory | None = None
    ) -> None:
        self._loop = loop
        self._open_pairing = open_pairing
        self._pin_factory = pin_factory
        self._taps: queue.SimpleQueue[tuple[Tap, float]] = queue.SimpleQueue()
        self._states = {"pins": ABSENT, "panel": ABSENT}
        self._closing = threading.Event()
        self._cleanup = contextlib.ExitStack()

    def __enter__(self) -> Self:
        jobs = {"buttons": self._pass_on_taps, "panel": self._drive_panel}
        if factory := self._pin_factory or self._board_pins():
            jobs["pins"] = partial(self._drive_pins, factory)
        for name, job in jobs.items():
            thread = threading.Thread(target=self._keep_trying, args=(name, job), name=name, daemon=True)
            thread.start()
            self._cleanup.callback(thread.join, timeout=3)
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._cleanup.close()

    def states(self) -> dict[str, str]:
        """For the pins and the panel: WORKING, ABSENT, or what is wrong."""
        return dict(self._states)

    def _board_pins(self) -> Factory | None:
        try:
            factory = board_pins()
        except PinsError as error:
            self._fail("pins", error)
            return None
        if factory:
            self._cleanup.callback(factory.close)
        return factory

    def _keep_trying(self, name: str, job: Callable[[], None]) -> None:
        while not self._closing.is_set():
            try:
                job()
                self._states[name] = ABSENT
            except Exception as error:  # The game goes on without this device.
                self._fail(name, error)
            self._closing.wait(RETRY_SECONDS)

    def _fail(self, name: str, error: Exception) -> None:
        if self._states.get(name) != str(error):
            log.warning("%s: %s", name, error, exc_info=not isinstance(error, PanelError | PinsError))
        self._states[name] = str(error)

    def _lights(self) -> Lights:
        loop = self._loop
        return lights_for(loop.prompts.value, loop.settings.lights) if loop.responsive else DARK

    def _drive_pins(self, factory: Factory) -> None:
        loop, pins = self._loop, self._loop.settings.pins
        if not loop.settings.gpio:
            return
        # The LEDs are let go first, since gpiozero is slow to close a button that is held down.
        with Pedals(pins, factory, self._tap, self._open_pairing), Leds(pins, factory) as leds:
            self._states["pins"] = WORKING
            shown, began = DARK, time.monotonic()
            while loop.settings.gpio and loop.settings.pins == pins and not self._closing.is_set():
                prompt, lights, now = loop.prompts.value, self._lights(), time.monotonic()
                if lights != shown:  # Every rhythm starts lit, so a new prompt shows at once.
                    shown, began = lights, now
                beat, into_beat = divmod(now - began, BEAT_SECONDS)
                leds.show(lights, int(beat))
                loop.prompts.after(prompt, BEAT_SECONDS - into_beat)

    def _drive_panel(self) -> None:
        setting = self._loop.settings.panel
        if not (panel := find_panel(setting)):
            return
        with panel:
            self._states["panel"] = WORKING
            while self._loop.settings.panel == setting and not self._closing.is_set():
                for button in panel.exchange(self._lights()):
                    self._tap(Press(button=button))

    def _tap(self, tap: Tap) -> None:
        if self._loop.responsive:
            self._taps.put((tap, time.monotonic()))

    def _pass_on_taps(self) -> None:
        while not self._closing.is_set():
            # A button has nowhere to show a refusal: the lights just stay as they are.
            with contextlib.suppress(queue.Empty, InputError):
                tap, pressed_at = self._taps.get(timeout=BEAT_SECONDS)
                if time.monotonic() - pressed_at < STALE_TAP_SECONDS:
                    self._loop.tap(tap)
