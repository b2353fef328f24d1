"""What a 12 MP frame costs when only parts of it are converted, against converting all of it."""

import time
from collections.abc import Callable

import cv2
import numpy as np

from vision.cameras import Frame
from vision.cameras.frame import JpegFrame, YuvFrame
from vision.simulator import Film, Room, night

ROOM = Room((4608, 2592), 2130, noise=2)
ZONE = (1764, 1776, 2844, 2424)
"""50 x 30 cm."""


def milliseconds(fresh: Callable[[], Frame], work: Callable[[Frame], object]) -> float:
    began = time.process_time()
    for _ in range(10):
        work(fresh())
    return (time.process_time() - began) * 100


def main() -> None:
    cv2.setNumThreads(1)
    film = Film([next(night(0))], ROOM)
    picture = film.at(film.truth[0].streets[0].time).thumbnail(1)
    yuv, jpeg = np.ravel(cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420)), cv2.imencode(".jpg", picture)[1]
    kinds = {"YUV": lambda: YuvFrame(yuv, ROOM.size, 0), "JPEG": lambda: JpegFrame(jpeg, ROOM.size, 0)}
    for kind, fresh in kinds.items():
        whole = milliseconds(fresh, lambda frame: frame.crop(0, 0, *frame.size))
        small = milliseconds(fresh, lambda frame: frame.thumbnail(8))
        zone = milliseconds(fresh, lambda frame: frame.crop(*ZONE))
        print(f"{kind}: whole {whole:.0f} ms, thumbnail {small / whole:.2f} of it, a zone {zone / whole:.2f}")


if __name__ == "__main__":
    main()
