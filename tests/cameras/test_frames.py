from random import Random

import cv2
import numpy as np
import pytest

from vision.cameras import DamagedFrameError, Frame
from vision.cameras.frame import JpegFrame, YuvFrame

SIZE = WIDTH, HEIGHT = 256, 150
PICTURE = cv2.resize(np.random.default_rng(1).integers(0, 256, (4, 6, 3), np.uint8), SIZE)


def as_yuv(picture):
    y, v, u = cv2.split(cv2.cvtColor(picture, cv2.COLOR_BGR2YCrCb))
    planes = (y, *(cv2.resize(plane, None, fx=0.5, fy=0.5) for plane in (u, v)))
    return YuvFrame(np.concatenate([plane.ravel() for plane in planes]), SIZE, 0)


def as_jpeg(picture):
    return JpegFrame(cv2.imencode(".jpg", picture)[1], SIZE, 0)


@pytest.fixture(params=[lambda picture: Frame.of(picture, 0), as_yuv, as_jpeg], ids=["bgr", "yuv", "jpeg"])
def frame(request):
    return request.param(PICTURE)


def alike(one, other, levels):
    return one.shape == other.shape and np.abs(one.astype(int) - other).mean() < levels


def test_any_crop_is_that_part_of_the_picture(frame):
    chance = Random(1)
    for _ in range(100):
        left, top = chance.randrange(WIDTH - 9), chance.randrange(HEIGHT - 9)
        right, bottom = left + chance.randrange(9, 99), top + chance.randrange(9, 99)
        assert alike(frame.crop(left, top, right, bottom), PICTURE[top:bottom, left:right], 4)


def test_a_crop_stops_at_the_edges(frame):
    assert alike(frame.crop(-20, -5, 31, 17), PICTURE[:17, :31], 4)
    assert frame.crop(-20, -20, -3, -3).size == frame.crop(300, 0, 400, 50).size == 0


@pytest.mark.parametrize("step", [1, 3, 4, 6, 8, 32])
def test_a_thumbnail_is_every_so_many_pixels(frame, step):
    assert alike(frame.thumbnail(step), PICTURE[::step, ::step], 12)


def test_yuv_keeps_the_detail_in_white_and_black():
    for level in (3, 12, 240, 252):
        assert (as_yuv(np.full_like(PICTURE, level)).crop(0, 0, 9, 9) == level).all()


def test_a_garbled_jpeg_is_an_error_of_its_own():
    with pytest.raises(DamagedFrameError):
        JpegFrame(np.zeros(99, np.uint8), SIZE, 0).thumbnail(4)
