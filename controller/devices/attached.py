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
from controller.devices.panel import Panel, PanelError, panel_ports
from controller.devices.patterns import BEAT_SECONDS
from controller.errors import InputError
from controller.table.loop import Loop
from controller.table.taps import Press, Tap

RETRY_SECONDS = 1.0
STALE_TAP_SECONDS = 2.0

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
        self._closing = threading.Event()
        self._cleanup = contextlib.ExitStack()

    def __enter__(self) -> Self:
        jobs = {"buttons": self._pass_on_taps, "panel": self._find_panel}
        if factory := self._pin_factory or self._board_pins():
            jobs["gpio"] = partial(self._drive_pins, factory)
        for name, job in jobs.items():
            thread = threading.Thread(target=self._keep_trying, args=(name, job), name=name, daemon=True)
            thread.start()
            self._cleanup.callback(thread.join, timeout=3)
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._cleanup.close()

    def _board_pins(self) -> Factory | None:
        try:
            factory = board_pins()
        except PinsError as error:
            log.warning("No GPIO lights or buttons (%s); run `doorcard doctor`", error)
            return None
        if factory:
            self._cleanup.callback(factory.close)
        return factory

    def _keep_trying(self, name: str, job: Callable[[], None]) -> None:
        last_fault = None
        while not self._closing.is_set():
            try:
                job()
                last_fault = None
            except Exception as error:  # The game goes on without this device.
                if str(error) != last_fault:
                    log.warning("%s: %s", name, error, exc_info=not isinstance(error, PanelError | PinsError))
                last_fault = str(error)
            self._closing.wait(RETRY_SECONDS)

    def _lights(self) -> Lights:
        loop = self._loop
        return lights_for(loop.prompts.value, loop.settings.lights) if loop.responsive else DARK

    def _drive_pins(self, factory: Factory) -> None:
        loop, pins = self._loop, self._loop.settings.pins
        if not loop.settings.gpio:
            return
        with Leds(pins, factory) as leds, Pedals(pins, factory, self._tap, self._open_pairing):
            shown, began = DARK, time.monotonic()
            while loop.settings.gpio and loop.settings.pins == pins and not self._closing.is_set():
                prompt, lights, now = loop.prompts.value, self._lights(), time.monotonic()
                if lights != shown:  # Every rhythm starts lit, so a new prompt shows at once.
                    shown, began = lights, now
                beat, into_beat = divmod(now - began, BEAT_SECONDS)
                leds.show(lights, int(beat))
                loop.prompts.after(prompt, BEAT_SECONDS - into_beat)

    def _find_panel(self) -> None:
        setting = self._loop.settings.panel
        faults = []
        for port in panel_ports(setting):
            try:
                with Panel(port) as panel:
                    while self._loop.settings.panel == setting and not self._closing.is_set():
                        for button in panel.exchange(self._lights()):
                            self._tap(Press(button=button))
                return
            except PanelError as error:
                faults.append(str(error))
        if faults:
            raise PanelError(". ".join(faults))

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
