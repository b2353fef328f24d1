"""`python -m controller.devices.lights_out DATA`: what systemd runs after the service has ended.

A Pi's kernel leaves an output as it was when its program is killed, which would leave a seat lit.
"""

import sys
from pathlib import Path

from controller.devices.gpio import Leds, board_pins
from controller.devices.lights import DARK
from controller.settings_file import SettingsFile


def lights_out(data: Path) -> None:
    settings = SettingsFile(data).load()
    if settings.gpio and (factory := board_pins()):
        with factory, Leds(settings.pins, factory) as leds:
            leds.show(DARK)


if __name__ == "__main__":
    lights_out(Path(sys.argv[1]))
