"""One run of the `rpicam-vid` program. No wait on it is endless."""

import os
import select
import subprocess
import tempfile
import time
from collections.abc import Iterator
from typing import Self

import numpy as np

from vision.cameras.camera import CameraError, Orders
from vision.cameras.frame import Pixels

PROGRAM = "rpicam-vid"
STARTING_SECONDS = 15.0
SILENT_SECONDS = 5.0
PIPE_BYTES = 1 << 20
"""The most that Linux gives an ordinary user. The default would take 280 wake-ups a frame."""


class Rpicam:
    def __init__(self, orders: Orders, *options: object) -> None:
        self._stop = orders.stop
        self._patience = STARTING_SECONDS
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115 (closed in __exit__)
        try:
            self._process = subprocess.Popen(
                [PROGRAM, *map(str, options)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=self._complaints,
                pipesize=PIPE_BYTES,
            )
        except OSError as error:
            self._complaints.close()
            raise CameraError(f"cannot run {PROGRAM} ({error.strerror}); install rpicam-apps-lite") from None
        assert self._process.stdout
        self._pipe = self._process.stdout.fileno()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._process, self._complaints:
            self._process.kill()

    def read(self, count: int) -> Pixels:
        """Exactly this many bytes."""
        buffer = np.empty(count, np.uint8)
        rest = buffer.data
        while rest:
            self._await_output()
            if not (taken := os.readv(self._pipe, [rest])):
                raise self._ended()
            rest = rest[taken:]
        self._patience = SILENT_SECONDS
        return buffer

    def paragraphs(self) -> Iterator[str]:
        """What it prints, piece by piece between empty lines, until it ends."""
        rest = b""
        while True:
            self._await_output()
            if not (more := os.read(self._pipe, PIPE_BYTES)):
                break
            *whole, rest = (rest + more).split(b"\n\n")
            yield from (paragraph.decode(errors="replace") for paragraph in whole)
        if self._process.wait(SILENT_SECONDS):
            raise self._ended()
        if rest:
            yield rest.decode(errors="replace")

    def _await_output(self) -> None:
        deadline = time.monotonic() + self._patience
        while not select.select([self._pipe], [], [], 0.1)[0]:
            if self._stop.is_set() or time.monotonic() > deadline:
                raise CameraError(f"{PROGRAM} sends nothing; check the camera's ribbon cable")

    def _ended(self) -> CameraError:
        self._complaints.seek(0)
        lines = self._complaints.read().decode(errors="replace").strip().splitlines()
        why = lines[-1].removeprefix("ERROR:").strip(" *") if lines else "it gave no reason"
        return CameraError(f"{PROGRAM} stopped: {why}")
