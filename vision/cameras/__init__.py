"""Where frames come from."""

from vision.cameras.camera import Camera
from vision.cameras.frame import DamagedFrameError, Frame, Pixels
from vision.cameras.recording import Recording
from vision.cameras.sources import in_real_time, open_camera

__all__ = ["Camera", "DamagedFrameError", "Frame", "Pixels", "Recording", "in_real_time", "open_camera"]
