"""The disk and the power supply."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from controller.errors import InputError
from controller.records.connections import FILE
from controller.records.visiting import read_only
from doorcard.doctor.finding import Finding

LEAST_FREE_MB = 200
SENSORS = Path("/sys/class/hwmon")


def check_storage(data: Path) -> Finding:
    folder = next(folder for folder in (data, *data.absolute().parents) if folder.exists())
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(bytes(4096))
    except OSError as error:
        advice = "Check who owns the folder and that the disk has room. A worn-out SD card turns read-only."
        return Finding("storage", False, f"{folder} cannot be written: {error.strerror}.", advice)
    free = shutil.disk_usage(folder).free // 10**6
    if free < LEAST_FREE_MB:
        return Finding("storage", False, f"Only {free} MB is free in {data}.", "Make room on the disk.")
    try:
        _read_every_page(data)
    except InputError as error:
        advice = (
            "Restart Doorcard to rescue damaged records; the old file is kept. Upgrade it for newer ones."
        )
        return Finding("storage", False, f"The records cannot be read: {error}.", advice)
    return Finding("storage", True, f"{data} can be written, with {free:,} MB free.")


def _read_every_page(data: Path) -> None:
    if (data / FILE).exists():
        with read_only(data) as db:
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise InputError(f"{data / FILE} is damaged")


def check_power() -> Iterator[Finding]:
    """Only a Pi has this sensor."""
    for alarm in SENSORS.glob("*/in0_lcrit_alarm"):
        if alarm.with_name("name").read_text().strip() != "rpi_volt":
            continue
        if alarm.read_text().strip() == "0":
            yield Finding("power", True, "The supply holds its voltage.")
        else:
            advice = "Use the official supply for this Pi. A weak one slows it and can damage the SD card."
            yield Finding("power", False, "The supply's voltage is too low.", advice)
