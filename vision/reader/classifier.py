"""The classifier: which card an upright crop of an index shows."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from cv2.typing import MatLike

from vision.reader.net import Floats, Net, sigmoid, softmax

WIDTH, HEIGHT = 32, 48
SPAN = 17
"""Pixels from rank to suit in a crop."""

# The net's outputs. WHOLE is low when too much of an index is covered to go by what is left.
RANK, SUIT, IS_INDEX, WHOLE, CORRECTION = slice(0, 13), slice(13, 17), 17, 18, slice(19, 23)

FLOP_PER_PIXEL = 17_093
_BATCH = 64


class Classifier(Net):
    def __init__(self, models: Path) -> None:
        super().__init__(models / "classifier.onnx", FLOP_PER_PIXEL)

    def look(self, crops: Sequence[MatLike]) -> Floats:
        """A row of the net's outputs for each crop."""
        batches = (np.stack(crops[start : start + _BATCH]) for start in range(0, len(crops), _BATCH))
        return np.vstack([np.zeros((0, CORRECTION.stop), np.float32), *map(self.run, map(as_ink, batches))])


def odds(outputs: Floats) -> Floats:
    """For each row, the chance of each card in the order of DECK."""
    ranks, suits = softmax(outputs[:, RANK]), softmax(outputs[:, SUIT])
    return (ranks[:, :, None] * suits[:, None, :]).reshape(-1, 52)


def confidence(outputs: Floats) -> Floats:
    """For each row, the chance that it is a whole index and that the likeliest card is right."""
    whole = sigmoid(np.minimum(outputs[:, IS_INDEX], outputs[:, WHOLE]))
    return np.asarray(whole * odds(outputs).max(axis=1), np.float32)


def crop(image: MatLike, spot: Floats) -> MatLike:
    """The index at the spot, upright and at the classifier's size."""
    x, y, dx, dy = spot.tolist()
    # Sampling a large index at the crop's size would skip its thin strokes.
    detail = max(1, round((dx * dx + dy * dy) ** 0.5 / SPAN))
    width, height = WIDTH * detail, HEIGHT * detail
    dx, dy = dx / (SPAN * detail), dy / (SPAN * detail)
    across, down = (width - 1) / 2, (height - 1) / 2
    warp = np.array([[dy, dx, x - dy * across - dx * down], [-dx, dy, y + dx * across - dy * down]])
    upright = cv2.warpAffine(image, warp, (width, height), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    return upright if detail == 1 else cv2.resize(upright, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)


def as_ink(crops: MatLike) -> Floats:
    """A batch of crops for the net, each scaled so that its own paper is 0 and its darkest ink about 1."""
    middle = np.sort(crops[:, 6:-6:2, 6:-6:2].reshape(len(crops), -1, 3).astype(np.float32), axis=1)
    paper = middle[:, -20] + 4
    contrast = (1 - middle[:, 5] / paper).max(axis=1, keepdims=True) + 0.05
    planes = np.ascontiguousarray(crops.transpose(0, 3, 1, 2), np.float32)
    planes -= paper[..., None, None]
    planes *= (-1 / (paper * contrast))[..., None, None]
    return np.clip(planes, -1, 2, out=planes)


def corrected(spots: Floats, corrections: Floats) -> Floats:
    """The spots moved, turned and scaled. As complex numbers, a correction is in units of the spot's step."""
    place, step = np.ascontiguousarray(spots).view(np.complex64).T
    shift, stretch = np.ascontiguousarray(corrections).view(np.complex64).T
    return np.column_stack([place + shift * step, step * (1 + stretch)]).view(np.float32)
