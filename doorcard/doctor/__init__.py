"""The checks behind `doorcard doctor`."""

from collections.abc import Callable, Iterator
from pathlib import Path

from controller.errors import InputError
from controller.settings import Settings
from controller.settings_file import SettingsFile
from doorcard.doctor import machine, service, sight, wiring
from doorcard.doctor.finding import Finding


def examine(data: Path, port: int, announce: Callable[[str], None]) -> Iterator[Finding]:
    """One finding at a time. `announce` is told the name of each light as it is lit."""
    try:
        settings = SettingsFile(data).load()
    except InputError as error:
        settings = Settings()
        yield Finding(
            "settings", False, str(error), "Mend the file, or delete it to start from the defaults."
        )
    yield sight.check_models()
    yield machine.check_storage(data)
    yield from machine.check_power()
    if service.is_running(data):
        yield from service.ask(data, port, settings, announce)
    else:
        yield sight.check_camera(settings)
        yield from wiring.check(settings, announce)
