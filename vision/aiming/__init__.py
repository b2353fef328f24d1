"""Helps the host to aim the camera and to mark out the seats."""

from vision.aiming.viewfinder import Viewfinder

__all__ = ["Viewfinder"]
