"""The pins and the seat panel."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack

from controller.devices.attached import ABSENT, WORKING
from controller.devices.gpio import Leds, Pedals, PinsError, board_pins
from controller.devices.lights import LAMPS, Lights
from controller.devices.panel import Panel, PanelError, find_panel
from controller.settings import SEATS, Settings
from doorcard.doctor.finding import Finding

STEP_SECONDS = 0.7

_DARK_LIGHT = "A light that stayed dark is loose or the wrong way round. Aiming matches lights to seats."
_PINS_ADVICE = (
    "Run hardware/install.sh again: it installs lgpio and gives access to the pins. A busy pin belongs to "
    "another program, or to an interface such as 1-Wire that raspi-config can turn off."
)


def check(settings: Settings, announce: Callable[[str], None]) -> Iterator[Finding]:
    """Take the pins and the panel, which no table may be holding, and walk the lights on both."""
    with ExitStack() as held:
        leds, pins_state, stuck = _take_pins(settings, held)
        panel, panel_state = _take_panel(settings, held)
        if stuck:
            advice = "Let go of it, or set the pedal's switch to normally open."
            yield Finding("pins", False, f"Held down: {', '.join(stuck)}.", advice)
        else:
            yield pins_finding(pins_state)
        yield panel_finding(panel_state)
        if leds or panel:
            yield _walk(settings, leds, panel, announce)


def pins_finding(state: str) -> Finding:
    if state == WORKING:
        return Finding("pins", True, "The pins for the lights and the dealer's buttons are ready.")
    if state == ABSENT:
        return Finding("pins", True, "No pins are in use. The page shows the lights.")
    return Finding("pins", False, f"The pins cannot be used: {state}.", _PINS_ADVICE)


def panel_finding(state: str) -> Finding:
    if state == WORKING:
        return Finding("panel", True, "The seat panel answers.")
    if state == ABSENT:
        advice = "If you have one, plug it in with a cable that carries data, and run `doorcard flash`."
        return Finding("panel", True, "No seat panel is in use.", advice)
    return Finding("panel", False, "The seat panel does not work.", f"{state}.")


def seat_lights(settings: Settings) -> Iterator[tuple[str, int]]:
    """Each seat's name, and the light that should stand at it."""
    return ((f"seat {seat}", settings.lights.get(seat, seat)) for seat in SEATS)


def walked() -> Finding:
    return Finding("lights", True, "The lights were lit in turn.", _DARK_LIGHT)


def _take_pins(settings: Settings, held: ExitStack) -> tuple[Leds | None, str, list[str]]:
    try:
        if not (factory := settings.gpio and board_pins()):
            return None, ABSENT, []
        held.enter_context(factory)
        leds = held.enter_context(Leds(settings.pins, factory))
        with Pedals(settings.pins, factory, lambda tap: None, lambda: None) as pedals:
            return leds, WORKING, pedals.pressed
    except PinsError as error:
        return None, str(error), []


def _take_panel(settings: Settings, held: ExitStack) -> tuple[Panel | None, str]:
    try:
        panel = find_panel(settings.panel)
    except PanelError as error:
        return None, str(error)
    return (held.enter_context(panel), WORKING) if panel else (None, ABSENT)


def _walk(
    settings: Settings, leds: Leds | None, panel: Panel | None, announce: Callable[[str], None]
) -> Finding:
    lamps = ((lamp, place) for place, lamp in enumerate(LAMPS, len(SEATS) + 1))
    try:
        for name, place in (*seat_lights(settings), *lamps):
            lights = Lights.only(place)
            if leds:
                leds.show(lights)
            announce(name)
            next_at = time.monotonic() + STEP_SECONDS
            while panel and time.monotonic() < next_at:
                panel.exchange(lights)
            time.sleep(max(next_at - time.monotonic(), 0))
    except PanelError as error:
        return Finding("lights", False, f"{error}.", "Look for a short circuit along the chain of pixels.")
    return walked()
