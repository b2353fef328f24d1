"""What light and a cheap camera do to a scene."""

from functools import cache

import cv2
import numpy as np
from cv2.typing import MatLike

from vision.training.drawing.dice import Dice
from vision.training.drawing.paint import to_bytes
from vision.training.drawing.patterns import blob


def photograph(dice: Dice, picture: MatLike, span: float) -> bytes:
    """The scene as a JPEG file. Blur is held to what an index with this span can bear."""
    seen = _develop(dice, _blur(dice, _light(dice, picture.astype(np.float32)), span), span)
    quality = dice.randint(35 if span > 13 else 60, 95)
    return cv2.imencode(".jpg", seen, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def _light(dice: Dice, picture: MatLike) -> MatLike:
    side = len(picture)
    light = 1 + dice.clouds((side, side), dice.randint(2, 4)) * dice.spread(0.02, 0.16)
    if dice.chance(0.25):
        shadow = np.zeros((side, side), np.float32)
        cv2.fillPoly(shadow, blob(dice, side / 2, side / 2, side / 2), (dice.uniform(0.15, 0.6),))
        light *= 1 - cv2.blur(shadow, (edge := dice.randint(3, 40), edge))
    if dice.chance(0.25):
        sheen = np.clip(
            dice.clouds((side, side), dice.randint(3, 7)) * 0.45 - 0.1, 0, dice.uniform(0.3, 0.75)
        )
        picture += (275 - picture) * cv2.merge([sheen] * 3)
    exposure = dice.choices(
        [dice.uniform(0.6, 1.08), dice.spread(0.15, 0.6), dice.uniform(1.05, 1.45)], [7, 2, 1]
    )[0]
    warmth, tint = dice.gauss(0.02, 0.11), dice.gauss(0, 0.035)
    return picture * cv2.merge(
        [light * (exposure * cast) for cast in (1 - warmth, 1 + tint, 1 + warmth * 0.7)]
    )


def _blur(dice: Dice, picture: MatLike, span: float) -> MatLike:
    picture = cv2.GaussianBlur(picture, (0, 0), dice.spread(0.3, max(0.5, span * 0.075)))
    if dice.chance(0.12):
        streak = np.zeros((13, 13), np.float32)
        x, y = (round(dice.uniform(-1, 1) * min(6, span / 7.5)) for _ in range(2))
        cv2.line(streak, (6 - x, 6 - y), (6 + x, 6 + y), (1,))
        picture = cv2.filter2D(picture, -1, streak / streak.sum())
    if dice.chance(0.35):
        amount = dice.uniform(0.3, 1.5)
        picture = cv2.addWeighted(
            picture, 1 + amount, cv2.GaussianBlur(picture, (0, 0), dice.uniform(1, 2)), -amount, 0
        )
    return picture


def _develop(dice: Dice, picture: MatLike, span: float) -> MatLike:
    side = len(picture)
    x, y = dice.randrange(side), dice.randrange(side)
    strength = dice.spread(0.5, 2 + float(picture[::8, ::8].max()) / 40)
    seen = to_bytes(cv2.scaleAdd(_noise(2 * side)[y : y + side, x : x + side], strength, picture))
    luma, *chroma = cv2.split(cv2.cvtColor(seen, cv2.COLOR_BGR2YCrCb))
    colourful, bleed = (
        dice.triangular(0.35, 1.4, 0.95),
        dice.choice([1, 1, 3, 3, 5, 7] if span > 12 else [1, 1, 3]),
    )
    chroma = [
        cv2.addWeighted(cv2.blur(c, (bleed, bleed)), colourful, c, 0, 128 * (1 - colourful)) for c in chroma
    ]
    seen = cv2.cvtColor(cv2.merge([luma, *chroma]), cv2.COLOR_YCrCb2BGR)
    haze = dice.uniform(0, 0.3) if dice.chance(0.2) else 0
    tones = haze + (1 - haze) * np.linspace(0, 1, 256) ** dice.spread(0.7, 1.4)
    return cv2.LUT(seen, np.round(255 * tones).astype(np.uint8))


@cache
def _noise(side: int) -> MatLike:
    grains = np.random.default_rng(0).standard_normal((side, side, 4), np.float32)
    return 0.8 * grains[..., :1] + 0.6 * grains[..., 1:]
