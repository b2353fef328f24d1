"""The card reader and the camera."""

import time
import timeit

import cv2

from controller.errors import InputError
from controller.settings import Settings
from controller.table.camera import CameraState
from doorcard.doctor.finding import Finding
from vision.cameras import open_camera
from vision.reader import Reader
from vision.simulator import Film, Room, Script

SLOWEST_ZONE_SECONDS = 0.5
CAMERA_SECONDS = 20
FULL_HD = 1920

_SAMPLE = Script.of("stud", {1: "2c 3c Ah 7s Td Kc 4c", 5: "2d 3d 5s 6s 8h 9h 4d"})
_ZONE = (1000, 600)  # 50 by 30 cm at the recommended camera's 2 pixels to the millimetre.
_REINSTALL = "Install Doorcard again."
_AIM = "No seat has a zone yet: aim the camera from the tablet."
_WHY = "The log says why: `journalctl -u doorcard`."
_NO_PICTURE = (
    "With the power off, reseat both ends of the ribbon cable, or plug the webcam in again. "
    'To play without a camera, set camera = "none" in settings.toml.'
)


def check_models() -> Finding:
    """Read a simulated board, for the answer and for the time that it takes."""
    film = Film([_SAMPLE], Room(size=(3000, 1688)))
    sixth = next(street for street in film.truth[0].streets if street.street == 6)
    left, bottom = (film.room.size[0] - _ZONE[0]) // 2, film.room.size[1]
    zone = film.at(sixth.time + 0.5).crop(left, bottom - _ZONE[1], left + _ZONE[0], bottom)
    try:
        reader = Reader()
        read = {index.card for index in reader.read(zone).cards if index.sure}
    except (OSError, cv2.error):
        return Finding("models", False, "The reader's models are missing or damaged.", _REINSTALL)
    if read != set(sixth.boards[1]):
        return Finding("models", False, "The reader misreads a sample board.", _REINSTALL)
    seconds = min(timeit.repeat(lambda: reader.read(zone), number=1, repeat=5))
    found = f"The reader reads a sample board rightly, in {1000 * seconds:.0f} ms."
    if seconds > SLOWEST_ZONE_SECONDS:
        return Finding(
            "models", False, found, "Prompts will lag. Cool the Pi, stop other programs, or use a Pi 5."
        )
    return Finding("models", True, found)


def check_camera(settings: Settings) -> Finding:
    if settings.camera.strip().lower() == "none":
        return camera_finding(CameraState.NONE)
    try:
        camera = open_camera(settings.camera)
    except InputError as error:
        return Finding("camera", False, f"{error}.", "Change the camera setting.")
    with camera:
        frame, give_up_at = None, time.monotonic() + CAMERA_SECONDS
        while not (frame or camera.fault) and time.monotonic() < give_up_at:
            frame = camera.frame_after(None, 0.1)
        if frame is None:
            return Finding(
                "camera", False, f"No picture: {camera.fault or 'the camera is silent'}.", _NO_PICTURE
            )
    width, height = frame.size
    found = f"The camera gives {width}x{height} pixels."
    few = "That is few: use a jumbo-index deck." if width <= FULL_HD else ""
    return Finding("camera", True, found, f"{few} {'' if settings.zones else _AIM}".strip())


def camera_finding(state: CameraState) -> Finding:
    match state:
        case CameraState.NONE:
            return Finding("camera", True, "No camera is in use: cards are tapped in.")
        case CameraState.WATCHING:
            return Finding("camera", True, "The camera is watching the table.")
        case CameraState.UNAIMED:
            return Finding("camera", True, "The camera gives pictures.", _AIM)
        case CameraState.SEARCHING:
            advice = f"A Pi camera takes some seconds to focus, so try again first. {_WHY} {_NO_PICTURE}"
            return Finding("camera", False, "The camera has given no picture yet.", advice)
        case _:
            return Finding("camera", False, f"No picture: the camera is {state}.", f"{_WHY} {_NO_PICTURE}")
