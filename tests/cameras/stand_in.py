"""A Pi camera for tests: a real `rpicam-vid` process at the other end of a real pipe."""

import io
import json
import os
import shlex
import sys
import time
from pathlib import Path

import numpy as np

from vision.cameras import in_real_time
from vision.cameras.camera import Orders

METADATA = {
    "ExposureTime": 20000,
    "AnalogueGain": "1.500000",
    "DigitalGain": "1.000000",
    "ColourGains": "[ 1.750000, 2.250000 ]",
    "LensPosition": "1.150000",
    "AfState": 2,
}


def until(happened, seconds=30):
    """Wait for another thread or process. Returns what `happened` gave."""
    deadline = time.monotonic() + seconds
    while not (result := happened()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


class StandInRpicam:
    """Its sensor has the size of the first picture. It sends the latest picture five times a second."""

    def __init__(self, folder, monkeypatch, picture, metadata=METADATA):
        self._folder = folder / "rpicam"
        self._folder.mkdir()
        program = self._folder / "rpicam-vid"
        command = shlex.join(
            [sys.executable, str(Path(__file__).with_name("rpicam_vid.py")), str(self._folder)]
        )
        program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        program.chmod(0o755)
        monkeypatch.setenv("PATH", str(self._folder), prepend=os.pathsep)
        self._size = picture.shape[1::-1]
        self.meters(metadata)
        self._write("runs", b"")
        self.show(picture)
        self.plug_in()

    def _write(self, name, content):
        draft = self._folder / f"{name}.new"
        draft.write_bytes(content)
        draft.replace(self._folder / name)

    def meters(self, metadata, scan=45):
        """What it chooses for itself, and how many frames autofocus takes."""
        self._write("camera", json.dumps({"size": self._size, "metadata": metadata, "scan": scan}).encode())

    def show(self, picture):
        np.save(saved := io.BytesIO(), picture)
        self._write("picture.npy", saved.getbuffer())

    def play(self, frames):
        """Show a film's frames in real time. Returns after the last one."""
        for frame in in_real_time(frames, Orders()):
            self.show(frame.crop(0, 0, *frame.size))

    def stall(self):
        self._write("state", b"stalled")

    def unplug(self):
        """The program dies in the middle of a frame, and finds no camera when it is run again."""
        self._write("state", b"unplugged")

    def plug_in(self):
        self._write("state", b"filming")

    def runs(self, option):
        """The options of each run so far that had this one."""
        runs = map(json.loads, (self._folder / "runs").read_text().splitlines())
        return [run for run in runs if run[option]]
