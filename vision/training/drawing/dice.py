"""The one source of chance, so that a seed fixes every picture."""

import math
import random

import cv2
import numpy as np
from cv2.typing import MatLike

Colour = tuple[float, float, float]
"""Blue, green and red, from 0 to 255."""


class Dice(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def spread(self, low: float, high: float) -> float:
        """A size between the two, with each doubling as likely as the next."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(self, low: float = 0, high: float = 255) -> Colour:
        return self.uniform(low, high), self.uniform(low, high), self.uniform(low, high)

    def near(self, colour: Colour, reach: float) -> Colour:
        shade = self.uniform(-reach, reach)
        blue, green, red = (min(255, max(0, c + shade + self.uniform(-reach, reach) / 2)) for c in colour)
        return blue, green, red

    def arrays(self) -> np.random.Generator:
        return np.random.default_rng(self.getrandbits(64))

    def clouds(self, size: tuple[int, int], across: int, down: int | None = None) -> MatLike:
        """Smooth noise of about unit strength, with this many lumps across and down."""
        lumps = self.arrays().standard_normal((down or across, across), np.float32)
        return cv2.resize(lumps, size, interpolation=cv2.INTER_CUBIC)
