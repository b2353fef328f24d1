"""The finder: where the indices, faces and backs are.

A spot is a row of x, y, dx and dy: the middle of an index, and the step from its rank to its suit.
The length of that step is its span.
"""

from pathlib import Path

import cv2
import numpy as np
from cv2.typing import MatLike

from vision.reader.net import Floats, Net
from vision.reader.reading import Reading

STRIDE = Reading.STRIDE
USUAL_SPAN = 18
LEAST_HEAT = -0.7
"""The logit from which a peak is worth the classifier's time."""

# The net's output channels.
HEAT, OFFSET, DIRECTION, SIZE, SURFACES = 0, slice(1, 3), slice(3, 5), 5, slice(6, 8)

FLOP_PER_PIXEL = 2112
_COARSEST_STRIDE = 32
_LEAST_FACE = -2


class Finder(Net):
    def __init__(self, models: Path) -> None:
        super().__init__(models / "finder.onnx", FLOP_PER_PIXEL)

    def survey(self, image: MatLike) -> Floats:
        """The net's maps of the image, with a cell for every STRIDE pixels."""
        height, width = image.shape[:2]
        below, beside = -height % _COARSEST_STRIDE, -width % _COARSEST_STRIDE
        padded = cv2.copyMakeBorder(image, 0, below, 0, beside, cv2.BORDER_REPLICATE)
        batch = np.multiply(cv2.split(padded), gain(image), dtype=np.float32)[None]
        return self.run(batch)[0, :, : -(-height // STRIDE), : -(-width // STRIDE)]


def gain(image: MatLike) -> float:
    """The factor that brings the brightest parts of the image to about one."""
    sample = image[::8, ::8, 1].ravel()
    brightest = len(sample) - 1 - len(sample) // 200
    return 1 / max(60, int(np.partition(sample, brightest)[brightest]))


def spots_in(maps: Floats, least_heat: float) -> Floats:
    """The peaks of the heat map that lie on card faces, hottest first. The least heat is a logit."""
    heat = maps[HEAT]
    peaks = heat >= cv2.dilate(heat, np.ones((3, 3), np.uint8))
    # In a tight fan the next index may be hotter, so a cell that places an index inside itself counts too.
    peaks |= (abs(maps[OFFSET]) < 0.55).all(axis=0)
    rows, columns = np.nonzero(peaks & (heat > least_heat) & (maps[SURFACES][0] > _LEAST_FACE))
    order = np.argsort(-heat[rows, columns])
    rows, columns = rows[order], columns[order]
    cells = maps[:, rows, columns].T
    middles = (np.column_stack([columns, rows]) + 0.5 + cells[:, OFFSET]) * STRIDE
    directions = cells[:, DIRECTION] / (spans(cells[:, DIRECTION])[:, None] + 1e-6)
    return np.hstack([middles, directions * USUAL_SPAN * np.exp(cells[:, SIZE, None])], dtype=np.float32)


def spans(spots: Floats) -> Floats:
    return np.hypot(spots[:, -2], spots[:, -1], dtype=np.float32)


def distinct(spots: Floats, apart: float) -> list[int]:
    """The rows that lie more than so many spans from every earlier row that is kept."""
    places, reaches = spots[:, 0] + 1j * spots[:, 1], apart * spans(spots)
    kept: list[int] = []
    for row, place in enumerate(places):
        if not (abs(places[kept] - place) < reaches[kept].clip(max=reaches[row])).any():
            kept.append(row)
    return kept
