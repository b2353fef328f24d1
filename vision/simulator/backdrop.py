"""The empty table: cloth or wood, the rail, and the floor."""

from functools import lru_cache

import cv2
import numpy as np

from vision.cameras import Pixels
from vision.simulator.room import Room

PAINTED_WIDTH = 1280
"""Light and shade are smooth, so they are painted small and enlarged."""
STRAIGHT, RADIUS, RAIL, BETTING_LINE = 328, 377, 42, 222
COLOURS = {"green": (72, 112, 24), "blue": (128, 78, 26), "red": (44, 34, 122), "wood": (84, 132, 182)}
LEATHER, FLOOR, BRASS = (30, 38, 54), (19, 16, 15), (96, 160, 196)


@lru_cache(maxsize=1)
def backdrop(room: Room) -> Pixels:
    x, y = (place / room.roominess for place in room.places(PAINTED_WIDTH))
    beyond = np.hypot(np.maximum(np.abs(x) - STRAIGHT, 0), y) - RADIUS
    lamp = 1.08 - 0.3 * (x * x / 750**2 + y * y / 620**2)
    shade = lamp * (1 - 0.5 * np.exp(np.minimum(beyond, 0) / 11))
    if room.surface == "wood":
        grain = np.sin(y * 0.55 + 5 * np.sin(x / 170 + y / 23)) + np.sin(y * 0.11 + np.sin(x / 310))
        shade *= 1 + 0.06 * grain - 0.4 * _line((y + 600) % 130 - 65, 0.8)
    else:
        shade *= 1 + 0.3 * _line(beyond + BETTING_LINE, 1.0)
    padding = np.sin(np.clip(beyond / RAIL, 0, 1) * np.pi)
    layers = (
        (LEATHER, np.clip(beyond + 0.5, 0, 1), 0.45 + 0.75 * padding + 0.35 * padding**24),
        (BRASS, _line(beyond, 1.3), 0.8 * lamp),
        (FLOOR, np.clip(beyond - RAIL, 0, 1), np.clip((beyond - RAIL) / 70 + 0.3, 0, 1)),
    )
    planes = [shade * level for level in COLOURS[room.surface]]
    for colour, cover, light in layers:
        planes = [
            plane + cover * (light * level - plane) for plane, level in zip(planes, colour, strict=True)
        ]
    return grainy(cv2.resize(cv2.convertScaleAbs(cv2.merge(planes)), room.size), 2.0, 0)


def _line(distance: Pixels, half_width: float) -> Pixels:
    return np.asarray(np.clip(half_width + 0.5 - np.abs(distance), 0, 1))


def grainy(pixels: Pixels, levels: float, seed: int) -> Pixels:
    """With noise of this standard deviation."""
    height, width = pixels.shape[:2]
    tile = _noise(levels)[seed * 37 % 251 :, seed * 101 % 241 :]
    noise = np.tile(tile[:height, :width], (-(-height // tile.shape[0]), -(-width // tile.shape[1]), 1))
    return cv2.add(pixels, noise[:height, :width], dtype=cv2.CV_8U)


@lru_cache(maxsize=4)
def _noise(levels: float) -> Pixels:
    grey = np.random.default_rng(0).normal(0, levels, (700, 700, 1))
    return grey.round().astype(np.int8).repeat(3, axis=2)
