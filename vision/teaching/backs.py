"""Finds the backs that a host shows, and knows them again by their colour and grain."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

import cv2
import numpy as np

from vision.cameras import Pixels
from vision.reader import Reading
from vision.reader.net import Floats

BACK_SIZE = (100, 140)
MOST_BACKS = 2
SIZES = (0.6, 0.8, 1.05, 1.4, 1.8)
"""At which the reader may be shown a back, against BACK_SIZE."""
TOLERANCES = np.array([0.1, 0.1, 0.6, 0.45, 0.45], np.float32)
"""How far a cell may be off in two hues and three grains, all as logarithms."""
KNOWN = 0.9
"""The chance that a taught back gets."""
LEAST_CELLS = 24
CARDLIKE = 0.2
BOLD_GRAIN = np.log(0.05) / TOLERANCES[-2]
SEARCHED_WIDTH = 1600
_CARD_SIDES = (1.2, 1.75)
_FACE = np.array([-2 + 1.5j, -2 - 8j, 10 - 8j, 10 + 1.5j])
"""The most that a card can reach from its upper left index, in steps from rank to suit."""
_BROAD = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (3, 3))


class Backs:
    """How the cells of one back look, at any size and angle."""

    def __init__(self, picture: Pixels) -> None:
        sized = (cv2.resize(picture, None, fx=size, fy=size, interpolation=cv2.INTER_AREA) for size in SIZES)
        cells = np.vstack([cells_of(back)[1:-1, 1:-1].reshape(-1, len(TOLERANCES)) for back in sized])
        # One cell stands for all that are nearly the same, and a look that is rare does not count.
        kept, alike = np.unique(np.rint(1.5 * cells), axis=0, return_index=True, return_counts=True)[1:]
        self._cells = cells[kept[alike > 1]]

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

    blue, green, red = np.log(around(image) + np.float32(8)).transpose(2, 0, 1)
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    layers = [grey, *(cv2.blur(grey, (side, side)) for side in (3, 7, 15))]
    level = around(grey) + np.float32(8)
    grains = [
        np.log(around(cv2.absdiff(fine, coarse).astype(np.float32)) / level + 0.015)
        for fine, coarse in pairwise(layers)
    ]
    return np.asarray(np.dstack([red - green, blue - green, *grains]) / TOLERANCES, np.float32)


def with_backs(taught: Sequence[Backs], image: Pixels, reading: Reading) -> tuple[Floats, Floats]:
    """The reading's faces and backs, with each broad patch of a taught back marked as one."""
    faces, backs = reading.faces.copy(), reading.backs.copy()
    cells, undecided = cells_of(image), ~(_near_indices(reading) & (faces > backs))
    for back in taught:
        known = back.knows(cells) & undecided
        count, patches = cv2.connectedComponents(
            cv2.morphologyEx(known.view(np.uint8), cv2.MORPH_OPEN, _BROAD)
        )
        for patch in (patches == number for number in range(1, count)):
            # A sleeve may have a plain back's colour, so there the nets must see something of a card.
            cardlike = (reading.faces + reading.backs)[patch].mean() > CARDLIKE
            if patch.sum() >= LEAST_CELLS and (cardlike or cells[patch, -2].mean() > BOLD_GRAIN):
                whole = cv2.dilate(patch.view(np.uint8), _BROAD).view(np.bool_) & undecided
                backs[whole], faces[whole] = backs[whole].clip(min=KNOWN), faces[whole].clip(max=1 - KNOWN)
    return faces, backs


def _near_indices(reading: Reading) -> Pixels:
    """The cells that may belong to a card whose index shows. A court's robe can look much like a back."""
    near = np.zeros(reading.faces.shape, np.uint8)
    for index in reading.indices:
        if index.confidence > CARDLIKE:
            corners = (complex(index.x, index.y) + complex(index.dx, index.dy) * _FACE) / Reading.STRIDE
            cv2.fillConvexPoly(near, np.column_stack([corners.real, corners.imag]).astype(np.int32), (1,))
    return near.view(np.bool_)


def find_backs(image: Pixels, reading: Reading) -> list[Pixels]:
    """A picture of each back that lies there twice. A telephone or a beer mat lies there once."""
    cards = [
        _upright(image, outline)
        for outline in _card_outlines(image)
        if not any(cv2.pointPolygonTest(outline, (i.x, i.y), False) > 0 for i in reading.cards if i.sure)
    ]
    found: list[Pixels] = []
    for one, other in combinations(cards, 2):
        if _is_same(one, other) and not any(_is_same(known, one) for known in found):
            found.append(one)
    return found[:MOST_BACKS]


def _is_same(one: Pixels, other: Pixels) -> bool:
    return bool(Backs(one).knows(cells_of(other)[1:-1, 1:-1]).mean() > 0.8)


def _card_outlines(image: Pixels) -> Iterator[Floats]:
    """The corners of each thing with a card's shape, found by its edge: the nets may not know this back."""
    shrink = min(SEARCHED_WIDTH / image.shape[1], 1)
    small = cv2.resize(image, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    small = cv2.GaussianBlur(cv2.normalize(small, small.copy(), 0, 255, cv2.NORM_MINMAX), (0, 0), 1)
    seen: list[Floats] = []
    for steepness in (160, 80, 40):
        edges = cv2.morphologyEx(cv2.Canny(small, steepness / 2, steepness), cv2.MORPH_CLOSE, np.ones((3, 3)))
        outlines = cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        for outline in sorted(outlines, key=cv2.contourArea, reverse=True):
            middle, sides, _ = box = cv2.minAreaRect(outline)
            short, long = sorted(sides)
            if (
                small.shape[1] / 60 < short < small.shape[1] / 6
                and _CARD_SIDES[0] < long / short < _CARD_SIDES[1]
                and cv2.contourArea(outline) > 0.9 * short * long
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
