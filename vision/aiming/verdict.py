"""Whether a card in a zone reads well, and if not, why not.

The reader says whether. The why is measured on the card's paper, which can still be found by its
whiteness where nothing on it can be read.
"""

import math
from collections.abc import Callable, Iterator
from functools import reduce

import cv2
import numpy as np

from controller.settings import Polygon
from controller.table.camera import Flaw
from vision.cameras import Frame, Pixels
from vision.reader import Index, Reader

LEAST_INDEX = 22
"""Pixels from the top of the rank to the foot of the suit."""
INDEX_OF_WIDTH = 0.27
"""A standard index against the width of its card."""
DARKEST_PAPER, DARKEST_TABLE = 70, 15
PALEST_INK = 0.5
"""Against the paper."""
WIDEST_EDGE = 0.19
"""The step from table to paper, against the height of an index."""
LEAST_FILL = 0.9
"""Of the rectangle round it. A chip fills 0.79, and a card nearly all."""
LEAST_FACE = 0.2
MOST_OUTSIDE = 0.2
MARGIN = 60


def flaws(frame: Frame, zone: Polygon, reader: Reader) -> tuple[Flaw, ...]:
    corners = np.array(zone).round().astype(np.int32)
    left, top = np.maximum(corners.min(axis=0) - MARGIN, 0).tolist()
    pixels = frame.crop(left, top, *(corners.max(axis=0) + MARGIN).tolist())
    inside = np.zeros(pixels.shape[:2], np.uint8)
    if pixels.size:
        cv2.fillPoly(inside, [corners - (left, top)], 1)
    if not inside.any() or inside.sum() < (1 - MOST_OUTSIDE) * cv2.contourArea(corners):
        return (Flaw.CUT_OFF,)

    def within(index: Index) -> bool:
        return cv2.pointPolygonTest(corners, (index.x + left, index.y + top), False) >= 0

    reading = reader.read(pixels)
    read = next((index for index in reading.cards if index.sure and within(index)), None)
    faces = cv2.resize(reading.faces, inside.shape[::-1]) > 0.5
    found = tuple(_measured(reduce(np.minimum, cv2.split(pixels)), inside, faces, read))
    if found or read:
        return found
    return (Flaw.DARK if frame.brightness() < DARKEST_TABLE else Flaw.NO_CARD,)


def _measured(white: Pixels, inside: Pixels, faces: Pixels, read: Index | None) -> Iterator[Flaw]:
    """`white` is each pixel's dimmest colour, in which paper stands out from felt, wood and red ink."""
    card = _card_at(read, faces) if read else _whitest_thing(white, inside)
    if card is None:
        return
    paper = np.percentile(white[card > 0], 90)
    width = min(cv2.minAreaRect(cv2.findNonZero(card))[1])
    index = 2 * math.hypot(read.dx, read.dy) if read else INDEX_OF_WIDTH * width
    blurred = not read and _edge_width(white, card) > max(WIDEST_EDGE * index, 3)
    face = cv2.erode(card, np.ones((3, 3), np.uint8), iterations=round(width / 25)) > 0
    washed_out = face.any() and np.percentile(white[face], 0.5) > PALEST_INK * paper
    shining = ((white >= 250) & (inside > card) & ~faces).sum() > card.sum() / 4
    at_the_edge = card[[0, -1]].any() or card[:, [0, -1]].any()
    if not (read or faces[card > 0].mean() > LEAST_FACE or _is_card_shaped(card)):
        if washed_out and index >= LEAST_INDEX:  # A reflection, which may hide a card. The rest is chips.
            yield Flaw.GLARE
        return
    if index < LEAST_INDEX:
        yield Flaw.TOO_FEW_PIXELS
    if washed_out or shining:
        yield Flaw.GLARE
    elif blurred:
        yield Flaw.BLURRED
    if paper < DARKEST_PAPER:
        yield Flaw.DARK
    if (at_the_edge and not read) or (card > inside).sum() > MOST_OUTSIDE * card.sum():
        yield Flaw.CUT_OFF


def _is_card_shaped(patch: Pixels) -> bool:
    short, long = sorted(side + 1 for side in cv2.minAreaRect(cv2.findNonZero(patch))[1])
    return bool(patch.sum() > LEAST_FILL * short * long and 1.2 < long / short < 1.7)


def _card_at(index: Index, faces: Pixels) -> Pixels | None:
    return _best_patch(faces, lambda outline: cv2.pointPolygonTest(outline, (index.x, index.y), True))


def _whitest_thing(white: Pixels, inside: Pixels) -> Pixels | None:
    table, brightest = np.percentile(white[inside > 0], (30, 99.8))
    if brightest < 1.3 * table + 8:
        return None
    # Specks are many, and not worth filling in.
    bright = cv2.medianBlur((white > (table + brightest) / 2).astype(np.uint8), 5)
    return _best_patch(bright, lambda outline: int(_filled(outline, white)[inside > 0].sum()))


def _best_patch(mask: Pixels, merit: Callable[[Pixels], float]) -> Pixels | None:
    outlines = cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    return _filled(max(outlines, key=merit), mask) if outlines else None


def _filled(outline: Pixels, like: Pixels) -> Pixels:
    return cv2.fillConvexPoly(np.zeros(like.shape, np.uint8), cv2.convexHull(outline), 1)


def _edge_width(white: Pixels, card: Pixels) -> float:
    """In pixels: the height of the step at the card's edge over its steepness."""
    rim = cv2.morphologyEx(card, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > 0
    slope = np.hypot(*(cv2.Sobel(white, cv2.CV_32F, *axis, scale=1 / 8)[rim] for axis in ((1, 0), (0, 1))))
    step = np.percentile(white[card > 0], 90) - np.median(white)
    return float(step / max(np.percentile(slope, 75), 0.1))
