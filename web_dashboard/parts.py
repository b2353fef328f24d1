"""The parts of the product that the pages work with."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import Flask, current_app

from controller.table.camera import Viewfinder
from controller.table.loop import Loop
from web_dashboard.access import Access
from web_dashboard.streams import Streams


@dataclass(frozen=True)
class Parts:
    loop: Loop
    access: Access
    streams: Streams
    viewfinder: Viewfinder | None
    known_names: Callable[[], list[str]]
    device_states: Callable[[], dict[str, str]]


def parts(app: Flask | None = None) -> Parts:
    found: Parts = (app or current_app).extensions["doorcard"]
    return found
