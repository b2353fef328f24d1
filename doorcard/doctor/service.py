"""A running table holds the camera, the pins and the panel, so it is asked about them instead."""

import fcntl
import http.client
import json
import os
import time
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from controller.devices.attached import ABSENT, WORKING
from controller.settings import Settings
from controller.table.camera import CameraState
from controller.table.taps import Aim
from doorcard.doctor import sight, wiring
from doorcard.doctor.finding import Finding
from web_dashboard.access import Access, Role

_RESTART = "Restart it: `sudo systemctl restart doorcard`. It resumes the same hand."


def is_running(data: Path) -> bool:
    """`doorcard run` keeps its data folder locked."""
    try:
        folder = os.open(data, os.O_RDONLY)
    except OSError:
        return False
    try:
        fcntl.flock(folder, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    finally:
        os.close(folder)
    return False


class Visitor:
    """Opens a link as a browser would, and keeps its cookie."""

    def __init__(self, link: str) -> None:
        self._link = link
        self._browser = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
        )
        self.get(link)

    def get(self, path: str) -> bytes:
        return self._open(urllib.request.Request(urljoin(self._link, path)))

    def health(self) -> dict[str, Any]:
        return dict(json.loads(self.get("/health")))

    def aim(self, tap: Aim) -> None:
        body = json.dumps({"tap": tap.model_dump()}).encode()
        self._open(
            urllib.request.Request(urljoin(self._link, "/tap"), body, {"Content-Type": "application/json"})
        )

    def _open(self, request: urllib.request.Request) -> bytes:
        with self._browser.open(request, timeout=10) as response:
            return bytes(response.read())


def ask(data: Path, port: int, settings: Settings, announce: Callable[[str], None]) -> Iterator[Finding]:
    try:
        table = Visitor(Access(data).link(Role.DEALER, "127.0.0.1", port))
        health = table.health()
        yield _service_finding(health, port)
        yield sight.camera_finding(CameraState(health["camera"]))
        yield wiring.pins_finding(health["devices"].get("pins", ABSENT))
        yield wiring.panel_finding(health["devices"].get("panel", ABSENT))
        if health["responsive"] and WORKING in health["devices"].values():
            yield _walk(table, settings, announce) if health["hand"] is None else _not_walked()
    except (OSError, ValueError, http.client.HTTPException) as error:
        found = f"A table is running on this data, but does not answer on port {port}: {error}."
        yield Finding("service", False, found, f"Give --port if it uses another. {_RESTART}")


def _service_finding(health: dict[str, Any], port: int) -> Finding:
    if not health["responsive"]:
        return Finding("service", False, "The table is running, but has hung.", _RESTART)
    if not health["saving"]:
        advice = "Make room on the disk, and leave the table running until it has caught up."
        return Finding("service", False, "The table is running, but the night is not being saved.", advice)
    return Finding("service", True, f"The table is running, and answers on port {port}.")


def _walk(table: Visitor, settings: Settings, announce: Callable[[str], None]) -> Finding:
    try:
        for name, light in wiring.seat_lights(settings):
            table.aim(Aim(light=light))
            announce(name)
            time.sleep(wiring.STEP_SECONDS)
    finally:
        table.aim(Aim(on=False))
    return wiring.walked()


def _not_walked() -> Finding:
    return Finding(
        "lights", True, "A hand is in play, so the lights were left alone.", "Try again between hands."
    )
