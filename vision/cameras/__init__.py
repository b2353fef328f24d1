"""Where frames come from."""

from vision.cameras.frame import Frame, Pixels
from vision.cameras.recording import Recording

__all__ = ["Frame", "Pixels", "Recording"]
