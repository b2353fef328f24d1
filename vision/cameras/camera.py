"""A live camera: a thread that drains a source, keeps only its newest frame, and reopens it when it fails."""

import logging
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Self

from controller.newest import Newest
from controller.table.camera import CameraState
from vision.cameras.frame import Frame

STALLED_SECONDS = 2.0
RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class CameraError(Exception):
    """A source gives no frames just now. The message says why, in words for the host."""


@dataclass
class Orders:
    """What a source is asked to do while it films."""

    hold: bool = False
    """A hand is in play: leave focus and exposure alone."""
    refocus: bool = False
    """Focus and meter afresh. The source clears it."""
    stop: threading.Event = field(default_factory=threading.Event)


Frames = Generator[Frame | None, None, None]
"""None announces a pause for focusing, which is no stall."""
Source = Callable[[Orders], Frames]
"""Called again after a CameraError, but not after its frames simply end."""


class Camera:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._orders = Orders()
        self._frames: Newest[Frame | None] = Newest(None)
        self._arrived = 0.0
        self._state = CameraState.SEARCHING
        self._thread = threading.Thread(target=self._film, name="camera", daemon=True)
        self.fault = ""
        """Why there are no frames, when that is known."""

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._orders.stop.set()
        # A stalled webcam blocks inside its driver, and must not hold up the exit.
        self._thread.join(STALLED_SECONDS)

    @property
    def state(self) -> CameraState:
        if self._state is CameraState.WATCHING and time.monotonic() - self._arrived > STALLED_SECONDS:
            return CameraState.STALLED
        return self._state

    @property
    def newest(self) -> Frame | None:
        """None while no frames arrive: an old picture would pass for the table as it is."""
        return self._frames.value if self.state is CameraState.WATCHING else None

    def frame_after(self, seen: Frame | None, timeout: float) -> Frame | None:
        """The newest frame as soon as it is not `seen`, or None after the timeout."""
        frame = self._frames.after(seen, timeout)
        return None if frame is seen else frame

    def hold(self, held: bool) -> None:
        self._orders.hold = held

    def refocus(self) -> None:
        self._orders.refocus = True

    def _film(self) -> None:
        while True:
            try:
                self._drain()
            except CameraError as error:
                self._lose(str(error))
            except Exception as error:  # Whatever a driver throws, the camera may yet come back.
                self._lose(f"the camera failed: {error!r}")
            else:
                return self._lose("the video has ended")
            if self._orders.stop.wait(RETRY_SECONDS):
                return None

    def _drain(self) -> None:
        with closing(self._source(self._orders)) as frames:
            for frame in frames:
                if self._orders.stop.is_set():
                    return
                if frame is not None:
                    self._arrived, self._state, self.fault = time.monotonic(), CameraState.WATCHING, ""
                    self._frames.publish(frame)
                elif self._state is CameraState.WATCHING:
                    self._state = CameraState.SEARCHING

    def _lose(self, fault: str) -> None:
        if fault != self.fault and not self._orders.stop.is_set():
            log.warning("No picture: %s", fault)
        self.fault = fault
        self._state = CameraState.SEARCHING if self._frames.value is None else CameraState.LOST
