"""A USB webcam at its full resolution."""

import sys
import time
from pathlib import Path

import cv2

from vision.cameras.camera import CameraError, Frames, Orders
from vision.cameras.frame import DamagedFrameError, Frame, JpegFrame, Pixels
from vision.cameras.recording import hush_opencv

BY_ID = Path("/dev/v4l/by-id")
"""udev lists USB cameras here, and none of the many video devices that a Pi has for its own use."""
MJPG = cv2.VideoWriter.fourcc(*"MJPG")
START_OF_SCAN, END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"
HUGE = 10_000
"""The driver answers with the nearest size that the camera has."""
FRAME_SECONDS = 0.15
MANUAL_EXPOSURE, AUTO_EXPOSURE = 1, 3
"""V4L2's `manual` and `aperture priority`."""
WAKING_SECONDS = 3.0
SETTLING_SECONDS = 1.0
JUMP = 1.4
"""A change of brightness by this ratio shows that a webcam did not keep its exposure."""


def find_webcam() -> str | None:
    # Each camera's second device carries metadata, not pictures.
    return min(map(str, BY_ID.glob("usb-*-video-index0")), default=None)


def webcam_frames(device: int | str, orders: Orders) -> Frames:
    hush_opencv()
    webcam = cv2.VideoCapture(device, cv2.CAP_V4L2 if sys.platform == "linux" else cv2.CAP_ANY)
    try:
        if not webcam.isOpened():
            raise CameraError(
                f"cannot open camera {device}: it is unplugged, in use, or not open to this user"
            )
        yield from _film(webcam, orders)
    finally:
        webcam.release()


def _film(webcam: cv2.VideoCapture, orders: Orders) -> Frames:
    # The format comes first: uncompressed, USB has room only for the small sizes.
    webcam.set(cv2.CAP_PROP_FOURCC, MJPG)
    webcam.set(cv2.CAP_PROP_FRAME_WIDTH, HUGE)
    webcam.set(cv2.CAP_PROP_FRAME_HEIGHT, HUGE)
    size = int(webcam.get(cv2.CAP_PROP_FRAME_WIDTH)), int(webcam.get(cv2.CAP_PROP_FRAME_HEIGHT))
    if webcam.get(cv2.CAP_PROP_FOURCC) == MJPG:
        webcam.set(cv2.CAP_PROP_CONVERT_RGB, 0)
    automatics = _Automatics(webcam)
    taken = -FRAME_SECONDS
    try:
        # Every frame is grabbed, or they would queue up in the driver, but only a few a second are kept.
        while webcam.grab():
            if (now := time.monotonic()) - taken < FRAME_SECONDS:
                continue
            try:
                frame = _frame(webcam.retrieve()[1], size, now)
                automatics.follow(orders.hold, frame)
            except DamagedFrameError:
                continue
            taken = now
            yield frame
    finally:
        automatics.release()
    raise CameraError("the webcam stopped sending; check its cable")


def _frame(data: Pixels | None, size: tuple[int, int], now: float) -> Frame:
    if data is None:
        raise DamagedFrameError
    if data.ndim == 3:
        return Frame.of(data, now)
    # Cut short, a JPEG would decode with a grey lower part: a table with no cards on it.
    if END_OF_IMAGE not in data.tobytes().partition(START_OF_SCAN)[2]:
        raise DamagedFrameError
    return JpegFrame(data.ravel(), size, now)


class _Automatics:
    """Focus, white balance and exposure: frozen during a hand, and free between hands."""

    def __init__(self, webcam: cv2.VideoCapture) -> None:
        self._webcam = webcam
        self._started = time.monotonic()
        self._held = False
        self._exposure_holds = True
        self._before: Frame | None = None
        self.release()

    def release(self) -> None:
        self._switch(held=False)

    def follow(self, hold: bool, frame: Frame) -> None:
        # A webcam that has just been plugged in is still finding its focus and exposure.
        if hold != self._held and frame.time - self._started > WAKING_SECONDS:
            self._switch(hold)
            self._before = frame if hold else None
        if self._before and frame.time - self._before.time > SETTLING_SECONDS:
            before, self._before = self._before, None
            # Some webcams jump to a stored exposure instead of keeping the one that they had.
            if not 1 / JUMP < (frame.brightness() + 10) / (before.brightness() + 10) < JUMP:
                self._exposure_holds = False
                self._switch(self._held)

    def _switch(self, held: bool) -> None:
        self._held = held
        for automatic in (cv2.CAP_PROP_AUTOFOCUS, cv2.CAP_PROP_AUTO_WB):
            self._webcam.set(automatic, 0 if held else 1)  # OpenCV refuses a bool.
        frozen = held and self._exposure_holds
        self._webcam.set(cv2.CAP_PROP_AUTO_EXPOSURE, MANUAL_EXPOSURE if frozen else AUTO_EXPOSURE)
