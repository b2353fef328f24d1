"""What the aiming page asks of the camera."""

import threading
from collections.abc import Callable
from functools import cached_property

import cv2

from controller.settings import Zones
from controller.table.camera import Flaw
from vision.aiming.proposal import propose
from vision.aiming.verdict import flaws
from vision.cameras import Camera
from vision.reader import Reader

PICTURE_WIDTH = 1280


class Viewfinder:
    """Implements `controller.table.camera.Viewfinder`."""

    def __init__(self, camera: Camera, new_reader: Callable[[], Reader] = Reader) -> None:
        self._camera, self._new_reader = camera, new_reader
        self._one_at_a_time = threading.Lock()

    @cached_property
    def _reader(self) -> Reader:
        return self._new_reader()

    def size(self) -> tuple[int, int] | None:
        frame = self._camera.newest
        return frame.size if frame else None

    def picture(self) -> bytes | None:
        if not (frame := self._camera.newest):
            return None
        width, height = frame.size
        shrink = min(PICTURE_WIDTH / width, 1)
        # Averaging from a larger size keeps the pattern on a card's back from shimmering.
        pixels = frame.thumbnail(max(int(width / PICTURE_WIDTH / 1.5), 1))
        size = round(width * shrink), round(height * shrink)
        return cv2.imencode(".jpg", cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))[1].tobytes()

    def propose_zones(self) -> Zones:
        if not (frame := self._camera.newest):
            return {}
        with self._one_at_a_time:
            return propose(self._reader.read_photo(frame.crop(0, 0, *frame.size)), frame.size)

    def check_zones(self, zones: Zones) -> dict[int, tuple[Flaw, ...]]:
        if not (frame := self._camera.newest):
            return dict.fromkeys(zones, (Flaw.NO_CARD,))
        with self._one_at_a_time:
            return {seat: flaws(frame, zone, self._reader) for seat, zone in zones.items()}
