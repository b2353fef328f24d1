"""Brushes. A mask is one channel of 0 to 255; a picture is three."""

import cv2
import numpy as np
from cv2.typing import MatLike

from vision.training.drawing.dice import Colour


def blank(width: int, height: int, colour: Colour) -> MatLike:
    return cv2.merge([np.full((height, width), round(c), np.uint8) for c in colour])


def trim(mask: MatLike) -> MatLike:
    x, y, width, height = cv2.boundingRect((mask > 40).astype(np.uint8))
    return mask[y : y + height, x : x + width] if width else mask


def fit(image: MatLike, width: float, height: float) -> MatLike:
    size = max(1, round(width)), max(1, round(height))
    while image.shape[1] > 2 * size[0] and image.shape[0] > 2 * size[1]:
        image = cv2.pyrDown(image)
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA)


def aspect(image: MatLike) -> float:
    return float(image.shape[1] / image.shape[0])


def blend(under: MatLike, over: MatLike, mask: MatLike) -> MatLike:
    cover = cv2.merge([mask] * 3)
    return cv2.add(
        cv2.multiply(under, cv2.bitwise_not(cover), scale=1 / 255), cv2.multiply(over, cover, scale=1 / 255)
    )


def stamp(picture: MatLike, mask: MatLike, x: float, y: float, ink: Colour | MatLike) -> None:
    """Print through the mask, centred on (x, y). The ink is a colour, or a picture of the mask's size."""
    height, width = mask.shape
    left, top = round(x - width / 2), round(y - height / 2)
    under = picture[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    if under.size:
        part = np.s_[max(-top, 0) :, max(-left, 0) :]
        seen = np.s_[: under.shape[0], : under.shape[1]]
        over = blank(width, height, ink) if isinstance(ink, tuple) else ink
        under[:] = blend(under, over[part][seen], mask[part][seen])


def rounded(width: int, height: int, radius: float) -> MatLike:
    """The mask of a rectangle with round corners."""
    mask = np.zeros((height, width), np.uint8)
    r = max(1, min(round(radius), width // 2, height // 2))
    mask[r:-r] = mask[:, r:-r] = 255
    for x in (r, width - 1 - r):
        for y in (r, height - 1 - r):
            cv2.circle(mask, (x, y), r, (255,), -1, cv2.LINE_AA)
    return mask


def curve(points: MatLike, roundness: float = 0.5) -> MatLike:
    """The line through the points with its corners rounded off; a repeated point stays sharp."""
    corner = points[1:-1, None]
    start = corner + (points[:-2, None] - corner) * roundness
    end = corner + (points[2:, None] - corner) * roundness
    t = np.linspace(0, 1, 7)[:, None]
    bends = (1 - t) ** 2 * start + 2 * t * (1 - t) * corner + t**2 * end
    return np.vstack([points[:1], bends.reshape(-1, 2), points[-1:]])


def whole(points: MatLike) -> list[MatLike]:
    """The points as OpenCV's polygon functions want them."""
    return [np.round(points).astype(np.int32)]


def to_bytes(picture: MatLike) -> MatLike:
    return cv2.convertScaleAbs(np.maximum(picture, 0))
