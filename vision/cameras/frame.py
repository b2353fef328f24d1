"""One picture of the table. Twelve megapixels are costly, so only what is asked for gets converted."""

from abc import ABC, abstractmethod
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
"""Rows of blue, green and red bytes. Pixels from a frame may be shared with it: copy before drawing."""

_SHRUNK = {
    1: cv2.IMREAD_COLOR,
    2: cv2.IMREAD_REDUCED_COLOR_2,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    8: cv2.IMREAD_REDUCED_COLOR_8,
}


class DamagedFrameError(Exception):
    """The frame was garbled on its way from the camera. The next one will do."""


class Frame(ABC):
    def __init__(self, size: tuple[int, int], time: float) -> None:
        self.size = size
        """Width and height."""
        self.time = time
        """Seconds into a recording, or on the monotonic clock for a live camera."""

    @staticmethod
    def of(bgr: Pixels, time: float) -> "Frame":
        return _BgrFrame(bgr, time)

    def crop(self, left: int, top: int, right: int, bottom: int) -> Pixels:
        """The part of this box that lies inside the frame."""
        width, height = self.size
        left, top, right, bottom = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
        if right <= left or bottom <= top:
            return np.empty((0, 0, 3), np.uint8)
        return self._crop(left, top, right, bottom)

    def brightness(self) -> float:
        """The median level, 0 to 255. Cards and arms hardly move it."""
        return float(np.median(self.thumbnail(32).max(axis=2)))

    @abstractmethod
    def thumbnail(self, step: int) -> Pixels:
        """Every `step`-th pixel of every `step`-th row."""

    @abstractmethod
    def _crop(self, left: int, top: int, right: int, bottom: int) -> Pixels: ...


class _BgrFrame(Frame):
    def __init__(self, bgr: Pixels, time: float) -> None:
        super().__init__((bgr.shape[1], bgr.shape[0]), time)
        self._bgr = bgr

    def thumbnail(self, step: int) -> Pixels:
        return self._bgr[::step, ::step].copy()

    def _crop(self, left: int, top: int, right: int, bottom: int) -> Pixels:
        return self._bgr[top:bottom, left:right]


class YuvFrame(Frame):
    """Planar YUV 4:2:0 with JPEG's full-range colours."""

    def __init__(self, planes: Pixels, size: tuple[int, int], time: float) -> None:
        super().__init__(size, time)
        width, height = size
        self._y = planes[: width * height].reshape(height, width)
        self._u, self._v = planes[width * height :].reshape(2, height // 2, width // 2)

    def thumbnail(self, step: int) -> Pixels:
        width, height = self.size
        rows, columns = np.arange(0, height, step) // 2, np.arange(0, width, step) // 2
        u, v = (plane[rows].take(columns, axis=1) for plane in (self._u, self._v))
        return _bgr(self._y[::step, ::step], u, v)

    def _crop(self, left: int, top: int, right: int, bottom: int) -> Pixels:
        # Four pixels share one colour sample, so convert whole squares and trim them afterwards.
        x0, y0, x1, y1 = left // 2, top // 2, (right + 1) // 2, (bottom + 1) // 2
        u, v = (cv2.resize(plane[y0:y1, x0:x1], None, fx=2, fy=2) for plane in (self._u, self._v))
        squares = _bgr(self._y[2 * y0 : 2 * y1, 2 * x0 : 2 * x1], u, v)
        return squares[top - 2 * y0 : bottom - 2 * y0, left - 2 * x0 : right - 2 * x0]


def _bgr(y: Pixels, u: Pixels, v: Pixels) -> Pixels:
    # OpenCV's I420 conversions assume limited range, and would clip the white of a card.
    return cv2.cvtColor(cv2.merge((y, v, u)), cv2.COLOR_YCrCb2BGR)


class JpegFrame(Frame):
    """A webcam's JPEG. A thumbnail decodes it shrunk, so its pixels are means of their neighbours."""

    def __init__(self, jpeg: Pixels, size: tuple[int, int], time: float) -> None:
        super().__init__(size, time)
        self._jpeg = jpeg
        self._decoded: dict[int, Pixels] = {}

    def thumbnail(self, step: int) -> Pixels:
        shrink = max(shrink for shrink in _SHRUNK if shrink <= step)
        columns, rows = (np.arange(0, pixels, step) // shrink for pixels in self.size)
        return self._decode(shrink)[rows].take(columns, axis=1)

    def _crop(self, left: int, top: int, right: int, bottom: int) -> Pixels:
        return self._decode(1)[top:bottom, left:right]

    def _decode(self, shrink: int) -> Pixels:
        if shrink not in self._decoded:
            if (bgr := cv2.imdecode(self._jpeg, _SHRUNK[shrink])) is None:
                raise DamagedFrameError
            self._decoded[shrink] = bgr
        return self._decoded[shrink]
