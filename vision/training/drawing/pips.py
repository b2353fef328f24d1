"""The four suit signs, from a typeface or from curves with random proportions."""

import cv2
import numpy as np
from cv2.typing import MatLike

from controller.rules.cards import SYMBOLS
from vision.training.drawing import fonts
from vision.training.drawing.dice import Dice
from vision.training.drawing.paint import curve, trim, whole

_SIZE = 100


def pip(dice: Dice, suit: int) -> MatLike:
    """The mask of a club, diamond, heart or spade (0 to 3), cut close."""
    if dice.chance(0.25):
        return fonts.letter(dice.choice(fonts.faces_with_pips()), SYMBOLS[suit])
    mask = np.zeros((_SIZE + 20, _SIZE + 20), np.uint8)
    (_club, _diamond, _heart, _spade)[suit](dice, mask)
    spread = dice.choice([1, 1, 1, 3, 5])  # Ink runs, and fills the notches of a small sign.
    return trim(cv2.dilate(mask, np.ones((spread, spread), np.uint8)))


def _fill(mask: MatLike, right_half: list[tuple[float, float]]) -> None:
    """Fill an outline and its mirror image; x counts from the middle and y from the top, in heights."""
    half = curve(np.array(right_half))
    cv2.fillPoly(
        mask, whole((np.vstack([half, half[::-1] * (-1, 1)]) + np.array([0.6, 0.1])) * _SIZE), (255,)
    )


def _lobe(dice: Dice) -> list[tuple[float, float]]:
    """Half a heart, from the cleft to the point."""
    u = dice.uniform
    waist = u(0.68, 0.8)
    flank = (1 - waist) * u(0.55, 1.15)
    return [
        (0, u(0.14, 0.32)),
        (u(0.04, 0.12), 0),
        (u(0.44, 0.52), 0),
        (0.52, u(0.36, 0.5)),
        (flank, waist),
        (0, 1),
    ]


def _stem(dice: Dice, mask: MatLike) -> None:
    foot, neck = dice.uniform(0.06, 0.24), dice.uniform(0.012, 0.065)
    _fill(mask, [(neck, 0.45), (neck, dice.uniform(0.72, 0.95)), (foot, 1), (foot, 1), (0, 1)])


def _heart(dice: Dice, mask: MatLike) -> None:
    _fill(mask, _lobe(dice))


def _spade(dice: Dice, mask: MatLike) -> None:
    depth = dice.uniform(0.74, 0.9)
    _fill(mask, [(x * 0.9, (1 - y) * depth) for x, y in _lobe(dice)])
    _stem(dice, mask)


def _diamond(dice: Dice, mask: MatLike) -> None:
    side = dice.uniform(0.18, 0.265)
    _fill(mask, [(0, 0), (side, 0.5 - side), (0.5, 0.5), (0.5, 0.5), (side, 0.5 + side), (0, 1)])


def _club(dice: Dice, mask: MatLike) -> None:
    radius, drop = dice.uniform(0.19, 0.29), dice.uniform(0.53, 0.65)
    reach = dice.uniform(0.48, 0.54) - radius
    leaves = (0, radius), (reach, drop), (-reach, drop)
    middle = round(0.6 * _SIZE), round(drop * _SIZE)
    stalk = dice.randint(5, 32)
    for x, y in leaves:
        centre = round((x + 0.6) * _SIZE), round((y + 0.1) * _SIZE)
        cv2.circle(mask, centre, round(radius * _SIZE), (255,), -1)
        cv2.line(mask, centre, middle, (255,), stalk)
    _stem(dice, mask)
