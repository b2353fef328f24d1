"""Against a model of a UVC camera behind OpenCV's V4L2 back end."""

import time

import cv2
import numpy as np
import pytest

from controller.table.camera import CameraState
from tests.cameras.stand_in import until
from vision.cameras import open_camera, usb

AUTOMATICS = (cv2.CAP_PROP_AUTOFOCUS, cv2.CAP_PROP_AUTO_WB, cv2.CAP_PROP_AUTO_EXPOSURE)
FREE, FROZEN = [1, 1, 3], [0, 0, 1]
UNOPENED = cv2.VideoCapture()
"""The real class is given each call too, since it refuses arguments that a model would take."""


class Webcam:
    plugged_in = has_mjpg = keeps_exposure = True
    cuts_frames = False
    padding = b""

    def open(self, device, backend):
        self.device = device
        self.values = {cv2.CAP_PROP_CONVERT_RGB: 1, cv2.CAP_PROP_FOURCC: cv2.VideoWriter.fourcc(*"YUYV")}
        return self

    def isOpened(self):  # noqa: N802
        return self.plugged_in

    def get(self, name):
        UNOPENED.get(name)
        return float(self.values[name])

    def set(self, name, value):
        UNOPENED.set(name, value)
        if name in (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT):
            largest = (384, 216) if self.values[cv2.CAP_PROP_FOURCC] == usb.MJPG else (64, 48)
            value = min(value, largest[name == cv2.CAP_PROP_FRAME_HEIGHT])
        if name != cv2.CAP_PROP_FOURCC or self.has_mjpg:
            self.values[name] = value

    @property
    def automatics(self):
        return [self.values.get(name) for name in AUTOMATICS]

    def grab(self):
        time.sleep(0.02)
        return self.plugged_in

    def retrieve(self):
        level = 120 if self.keeps_exposure or self.values[cv2.CAP_PROP_AUTO_EXPOSURE] == 3 else 20
        shape = (self.values[cv2.CAP_PROP_FRAME_HEIGHT], self.values[cv2.CAP_PROP_FRAME_WIDTH], 3)
        picture = np.full(shape, level, np.uint8)
        if self.values[cv2.CAP_PROP_CONVERT_RGB]:
            return True, picture
        jpeg = cv2.imencode(".jpg", picture)[1].tobytes()
        sent = (jpeg[:-300] if self.cuts_frames else jpeg) + self.padding
        return True, np.frombuffer(sent, np.uint8).reshape(1, -1)

    def release(self):
        pass


@pytest.fixture
def webcam(monkeypatch):
    webcam = Webcam()
    monkeypatch.setattr(cv2, "VideoCapture", webcam.open)
    monkeypatch.setattr(usb, "WAKING_SECONDS", 0)
    monkeypatch.setattr(usb, "SETTLING_SECONDS", 0.2)
    return webcam


@pytest.mark.parametrize(("has_mjpg", "size"), [(True, (384, 216)), (False, (64, 48))])
def test_it_films_at_its_largest_size(webcam, has_mjpg, size):
    webcam.has_mjpg = has_mjpg
    with open_camera("2") as camera:
        frame = until(lambda: camera.newest)
    assert (webcam.device, frame.size, frame.brightness()) == (2, size, 120)
    assert frame.crop(0, 0, 999, 999).shape[1::-1] == size


def test_it_is_found_when_plugged_in_and_again_after_unplugging(webcam, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with open_camera("auto") as camera:
        until(lambda: camera.fault)
        usb.BY_ID.mkdir()
        for index in (1, 0):
            (usb.BY_ID / f"usb-046d_BRIO-video-index{index}").touch()
        until(lambda: camera.newest)
        assert webcam.device.endswith("index0")
        webcam.plugged_in = False
        until(lambda: camera.state is CameraState.LOST)
        webcam.plugged_in = True
        until(lambda: camera.state is CameraState.WATCHING)


def test_focus_and_exposure_are_frozen_for_a_hand_and_left_free(webcam):
    with open_camera("/dev/video0") as camera:
        for hold, automatics in ((False, FREE), (True, FROZEN), (False, FREE), (True, FROZEN)):
            camera.hold(hold)
            until(lambda wanted=automatics: camera.newest and webcam.automatics == wanted)
    until(lambda: webcam.automatics == FREE)


def test_an_exposure_that_jumps_when_frozen_is_set_free(webcam):
    webcam.keeps_exposure = False
    with open_camera("0") as camera:
        camera.hold(True)
        until(lambda: camera.newest and webcam.automatics == [0, 0, 3])
        until(lambda: (frame := camera.newest) and frame.brightness() == 120)


@pytest.mark.parametrize("padding", [b"", b"\0" * 500, b"\xff" * 500], ids=["none", "zeros", "ones"])
def test_frames_that_are_cut_short_are_dropped_and_padded_ones_kept(webcam, padding):
    webcam.cuts_frames, webcam.padding = True, padding
    with open_camera("0") as camera:
        assert camera.frame_after(None, 0.3) is None
        webcam.cuts_frames = False
        until(lambda: camera.newest)
