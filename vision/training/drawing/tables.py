"""What cards lie on: felt, wood, cloth, carpet, and the odd keyboard or newspaper."""

from pathlib import Path

import cv2
import numpy as np
from cv2.typing import MatLike

from vision.training.drawing.dice import Colour, Dice
from vision.training.drawing.paint import blank, blend, fit, rounded, stamp, to_bytes
from vision.training.drawing.patterns import lattice, leaves, scrolls
from vision.training.drawing.pips import pip
from vision.training.drawing.ranks import words

SIDE = 400
_SIZE = SIDE, SIDE
_FELTS: list[Colour] = [(55, 105, 35), (45, 70, 25), (130, 70, 30), (40, 30, 125), (35, 33, 33), (90, 90, 90)]


def table(dice: Dice, face: Path) -> MatLike:
    draw = dice.choices([_felt, _wood, _cloth, _carpet, _pale, _jumble, _keyboard], [6, 4, 4, 2, 3, 3, 1])[0]
    picture = draw(dice, face)
    grain = dice.clouds(_SIZE, dice.randint(120, SIDE)) * dice.spread(0.005, 0.07)
    return _shaded(picture, grain + dice.clouds(_SIZE, dice.randint(2, 12)) * dice.uniform(0, 0.07))


def _shaded(picture: MatLike, relief: MatLike) -> MatLike:
    return to_bytes(picture * cv2.merge([1 + relief] * 3))


def _felt(dice: Dice, face: Path) -> MatLike:
    colour = dice.near(dice.choice(_FELTS), 30)
    picture = blank(SIDE, SIDE, colour)
    if dice.chance(0.4):
        ink = dice.choice([dice.near(colour, 50), (230.0, 230.0, 230.0), dice.colour()])
        _scatter_print(dice, picture, face, ink, dice.randint(2, 14))
        cv2.circle(
            picture, (dice.randrange(SIDE), 0), dice.randint(80, 380), ink, dice.randint(1, 5), cv2.LINE_AA
        )
    return picture


def _scatter_print(dice: Dice, picture: MatLike, face: Path, ink: Colour, count: int) -> None:
    for _ in range(count):
        size = dice.spread(9, 70)
        mask = words(dice, face, size) if dice.chance(0.6) else fit(pip(dice, dice.randrange(4)), size, size)
        stamp(picture, mask, dice.uniform(0, SIDE), dice.uniform(0, SIDE), ink)


def _wood(dice: Dice, face: Path) -> MatLike:
    colour = dice.near(dice.choice([(60, 110, 165), (35, 55, 95), (150, 195, 225), (80, 150, 205)]), 22)
    rings = np.sin(dice.clouds(_SIZE, 3, 8) * dice.uniform(3, 18)) * dice.uniform(0, 0.2)
    relief = rings + dice.clouds(_SIZE, dice.randint(4, 30), dice.randint(60, 250)) * dice.spread(0.02, 0.25)
    if dice.chance(0.4):
        planks = dice.arrays().normal(0, 0.12, (dice.randint(3, 20), dice.randint(1, 4))).astype(np.float32)
        relief = relief + cv2.resize(planks, _SIZE, interpolation=cv2.INTER_NEAREST)
    return _shaded(blank(SIDE, SIDE, colour), relief)


def _cloth(dice: Dice, face: Path) -> MatLike:
    picture = blank(SIDE, SIDE, dice.colour() if dice.chance(0.7) else dice.colour(200, 250))
    for _ in range(dice.randint(1, 2)):
        mask = (
            lattice(dice, SIDE, SIDE, dice.spread(6, 110))
            if dice.chance(0.8)
            else scrolls(dice, SIDE, SIDE, 40, 5)
        )
        picture = blend(
            picture, blank(SIDE, SIDE, dice.colour()), cv2.convertScaleAbs(mask, alpha=dice.uniform(0.2, 1))
        )
    return picture


def _carpet(dice: Dice, face: Path) -> MatLike:
    pile = dice.clouds(_SIZE, dice.randint(25, 200), dice.randint(25, 200)) * dice.uniform(0.08, 0.4)
    return _shaded(blank(SIDE, SIDE, dice.near(dice.colour(90, 170), 60)), pile)


def _pale(dice: Dice, face: Path) -> MatLike:
    picture = blank(SIDE, SIDE, dice.near((215, 220, 222), 30))
    if dice.chance(0.3):
        _scatter_print(dice, picture, face, dice.choice([(30.0, 30.0, 30.0), (40.0, 40.0, 200.0)]), 25)
    return picture


def _jumble(dice: Dice, face: Path) -> MatLike:
    return leaves(dice, SIDE, SIDE)


def _keyboard(dice: Dice, face: Path) -> MatLike:
    cap, ink = dice.sample([dice.near((225, 225, 225), 20), dice.near((35, 35, 35), 20)], 2)
    picture = blank(SIDE, SIDE, dice.near(cap, 90))
    pitch = dice.randint(30, 70)
    key = rounded(pitch - 5, pitch - 5, 4)
    for y in range(0, SIDE, pitch):
        for x in range(dice.randrange(pitch), SIDE, pitch):
            stamp(picture, key, x, y, cap)
            for row in dice.choice([[0.0], [-0.18, 0.18]]):
                legend = words(dice, face, pitch * 0.28, dice.choice("AKQJDEB1234567890#&*@%^+<"))
                stamp(picture, legend, x, y + row * pitch, ink)
    return picture
