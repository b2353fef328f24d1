"""Knows a taught back by its colour and grain."""

from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from vision.cameras import Pixels
from vision.reader import Reading
from vision.reader.net import Floats

BACK_SIZE = (100, 140)
MOST_BACKS = 2
SIZES = (0.6, 0.8, 1.05, 1.4, 1.8)
"""At which the reader may be shown a back, against BACK_SIZE."""
TOLERANCES = np.array([0.35, 0.35, 0.25, 0.25, 0.55, 0.4, 0.4], np.float32)
"""How far a cell may be off, as logarithms: two for its colour, two for its pattern's, three for grain."""
KNOWN = 0.9
"""The chance that a taught back gets."""
LEAST_CELLS = 70
CARDLIKE = 0.2
BOLD_GRAIN = np.log(0.05) / TOLERANCES[-2]
_FACE = np.array([-2 + 1.5j, -2 - 8j, 10 - 8j, 10 + 1.5j])
"""The most that a card can reach from its upper left index, in steps from rank to suit."""
_BROAD = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))


class Backs:
    """How the cells of one back look, at any size and angle."""

    def __init__(self, picture: Pixels) -> None:
        sized = (cv2.resize(picture, None, fx=size, fy=size, interpolation=cv2.INTER_AREA) for size in SIZES)
        cells = np.vstack([cells_of(back)[1:-1, 1:-1].reshape(-1, len(TOLERANCES)) for back in sized])
        # One cell stands for all that are nearly the same, and a look that is rare does not count.
        kept, alike = np.unique(np.rint(1.5 * cells), axis=0, return_index=True, return_counts=True)[1:]
        self._cells = cells[kept[alike >= min(alike.max(), 2)]]

    def knows(self, cells: Floats) -> Pixels:
        """For each cell, whether it is like a part of this back."""
        rows = cells.reshape(-1, len(TOLERANCES))
        beyond = np.square(self._cells).sum(axis=1, keepdims=True) - 2 * self._cells @ rows.T
        return np.asarray((beyond.min(axis=0) + np.square(rows).sum(axis=1) < 1).reshape(cells.shape[:-1]))


def cells_of(image: Pixels) -> Floats:
    """The hue and the grain round each of a reading's cells. Neither changes with the light's strength."""
    height, width = (-(-side // Reading.STRIDE) for side in image.shape[:2])

    def around(plane: Pixels) -> Pixels:
        return cv2.blur(cv2.resize(plane, (width, height), interpolation=cv2.INTER_AREA), (3, 3))

    level = around(image) + np.float32(8)
    layers = [image, *(cv2.blur(image, (side, side)) for side in (3, 7, 15))]
    grains = [
        np.log(around(cv2.absdiff(*pair).astype(np.float32)) / level + 0.02) for pair in pairwise(layers)
    ]
    hues, inks = (np.diff(colours, axis=2) for colours in (np.log(level), sum(grains) / len(grains)))
    return np.asarray(np.dstack([hues, inks, *(grain[..., 1] for grain in grains)]) / TOLERANCES, np.float32)


def with_backs(taught: Sequence[Backs], image: Pixels, reading: Reading) -> tuple[Floats, Floats]:
    """The reading's faces and backs, with each broad patch of a taught back marked as one."""
    faces, backs, cells = reading.faces, reading.backs, cells_of(image)
    free = ~(_near_indices(reading) & (faces > backs))
    # A sleeve may have a plain back's colour, so there the nets must see something of a card.
    possible = free & ((faces + backs > CARDLIKE) | (cells[..., -2] > BOLD_GRAIN))
    for back in taught:
        known = cv2.medianBlur((back.knows(cells) & possible).view(np.uint8), 3)
        broad = cv2.morphologyEx(known, cv2.MORPH_OPEN, _BROAD, borderValue=(0,))
        patches: Pixels = cv2.connectedComponents(broad)[1]
        large = broad * (np.bincount(patches.ravel()) >= LEAST_CELLS)[patches]
        marked = (cv2.dilate(large, np.ones((3, 3))) > 0) & free
        faces = np.where(marked, faces.clip(max=1 - KNOWN), faces)
        backs = np.where(marked, backs.clip(min=KNOWN), backs)
    return faces, backs


def _near_indices(reading: Reading) -> Pixels:
    """The cells that may belong to a card whose index shows. A court's robe can look much like a back."""
    near = np.zeros(reading.faces.shape, np.uint8)
    for index in reading.indices:
        if index.confidence > CARDLIKE:
            corners = (complex(index.x, index.y) + complex(index.dx, index.dy) * _FACE) / Reading.STRIDE
            cv2.fillConvexPoly(near, np.column_stack([corners.real, corners.imag]).astype(np.int32), (1,))
    return near.view(np.bool_)
