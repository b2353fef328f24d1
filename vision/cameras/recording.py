"""A video file, as frames on the video's own time."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Self

import cv2

from controller.errors import InputError
from vision.cameras.frame import Frame


def hush_opencv() -> None:
    """OpenCV and FFmpeg write their complaints straight to standard error. We word our own."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)


class Recording:
    """Iterating gives every frame, as fast as it can be decoded.

    A file that is cut short gives the frames that it has, and then the error.
    """

    def __init__(self, path: Path | str) -> None:
        self._path = path
        hush_opencv()
        try:
            with Path(path).open("rb") as file:
                if not os.fstat(file.fileno()).st_size:
                    raise InputError(f"{path}: the file is empty")
                # Given the name, OpenCV would take some for URLs, and crash on one that is not UTF-8.
                self._video = cv2.VideoCapture(f"/dev/fd/{file.fileno()}", cv2.CAP_FFMPEG)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        found, self._first = self._video.read()
        if not found:
            self._video.release()
            raise InputError(f"{path}: not a video, or a damaged one")
        self.size = (self._first.shape[1], self._first.shape[0])
        self._interval = 1 / (self._video.get(cv2.CAP_PROP_FPS) or 25)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._video.release()

    def __iter__(self) -> Iterator[Frame]:
        time, count, found, bgr = 0.0, 0, True, self._first
        while found:
            stamp = self._video.get(cv2.CAP_PROP_POS_MSEC) / 1000
            # A raw stream has no time stamps.
            time = stamp if stamp > time or not count else time + self._interval
            count += 1
            yield Frame.of(bgr, time)
            found, bgr = self._video.read()
        self._check_whole(max(time + self._interval, count * self._interval))

    def _check_whole(self, played: float) -> None:
        promised = self._video.get(cv2.CAP_PROP_FRAME_COUNT) * self._interval
        # A sound track or a phone's trimming makes a whole video a little shorter than its header says.
        slack = min(max(promised / 20, 0.5), 10)
        if played < promised - slack:
            raise InputError(
                f"{self._path}: cut short or damaged after {played:.1f} of {promised:.1f} seconds"
            )
