"""Finds the cards that a host lays face down to teach their backs."""

from collections.abc import Iterator
from itertools import combinations

import cv2
import numpy as np

from vision.cameras import Pixels
from vision.reader import Reading
from vision.reader.net import Floats
from vision.teaching.backs import BACK_SIZE, CARDLIKE, MOST_BACKS, cells_of

SEARCHED_WIDTH = 1600
CARD_SIDES = (1.2, 1.75)
"""Length against width."""


def find_backs(image: Pixels, reading: Reading) -> list[Pixels]:
    """A picture of each back that lies there twice. A telephone or a beer mat lies there once."""
    indices = [index for index in reading.indices if index.confidence > CARDLIKE]
    cards = [
        _upright(image, outline)
        for outline in _card_outlines(image)
        if not any(cv2.pointPolygonTest(outline, (i.x, i.y), False) > 0 for i in indices)
    ]
    found: list[Pixels] = []
    for one, other in combinations(cards, 2):
        if _is_same(one, other) and not any(_is_same(known, one) for known in found):
            found.append(one)
    return found[:MOST_BACKS]


def _is_same(one: Pixels, other: Pixels) -> bool:
    return bool(np.linalg.norm((cells_of(one) - cells_of(other)).mean(axis=(0, 1))) < 1)


def _card_outlines(image: Pixels) -> Iterator[Floats]:
    """The corners of each thing with a card's shape, whether or not the nets know its back."""
    shrink = min(SEARCHED_WIDTH / image.shape[1], 1)
    small = cv2.resize(image, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    table = cv2.resize(cv2.medianBlur(small[::8, ::8], 41), small.shape[1::-1])
    light = max(float(np.median(table.max(axis=2))), 20)
    unlike = cv2.absdiff(cv2.blur(small, (3, 3)), table).max(axis=2) / light
    seen: list[Floats] = []
    for contrast in (0.5, 0.3, 0.2, 0.12):
        things = cv2.morphologyEx((unlike > contrast).view(np.uint8), cv2.MORPH_CLOSE, np.ones((7, 7)))
        things = cv2.morphologyEx(things, cv2.MORPH_OPEN, np.ones((5, 5)))  # Lines on a felt, and grain.
        outlines = cv2.findContours(things, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        for outline in outlines:
            middle, sides, _ = box = cv2.minAreaRect(outline)
            short, long = sorted(sides)
            area = -cv2.contourArea(outline, oriented=True)  # Negative for a hole.
            if (
                small.shape[1] / 60 < short < small.shape[1] / 6
                and CARD_SIDES[0] < long / short < CARD_SIDES[1]
                and area > 0.9 * short * long
                and all(cv2.pointPolygonTest(other, middle, False) < 0 for other in seen)
            ):
                seen.append(np.asarray(cv2.boxPoints(box), np.float32))
                yield seen[-1] / np.float32(shrink)


def _upright(image: Pixels, corners: Floats) -> Pixels:
    """Without its rim, which is often plain white."""
    inner = corners.mean(axis=0) + 0.8 * (corners - corners.mean(axis=0))
    if np.linalg.norm(inner[1] - inner[0]) > np.linalg.norm(inner[2] - inner[1]):
        inner = np.roll(inner, 1, axis=0)
    width, height = (round(float(np.linalg.norm(inner[n + 1] - inner[n]))) for n in (0, 1))
    warp = cv2.getAffineTransform(inner[:3], np.array([(0, 0), (width, 0), (width, height)], np.float32))
    return cv2.resize(cv2.warpAffine(image, warp, (width, height)), BACK_SIZE, interpolation=cv2.INTER_AREA)
