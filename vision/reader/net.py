"""Runs an ONNX file in OpenCV."""

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

MODELS = Path(__file__).parent / "models"

Floats = NDArray[np.float32]


class Net:
    def __init__(self, file: Path, flop_per_pixel: int) -> None:
        # From memory, because OpenCV cannot open every path that Python can.
        self._net = cv2.dnn.readNetFromONNX(np.fromfile(file, np.uint8))
        self._flop_per_pixel = flop_per_pixel
        self.flop = 0

    def run(self, batch: Floats) -> Floats:
        self.flop += self._flop_per_pixel * batch[:, 0].size
        self._net.setInput(batch)
        return np.array(self._net.forward(), np.float32)


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2), np.float32)


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True), np.float32)
