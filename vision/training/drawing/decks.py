"""A deck: one style of lettering, pips and layout, and the cards printed in it. Sizes are in millimetres."""

from dataclasses import dataclass
from enum import IntEnum

import cv2
import numpy as np
from cv2.typing import MatLike

from controller.rules.cards import DECK, Card
from vision.training.drawing.backs import back
from vision.training.drawing.dice import Colour, Dice
from vision.training.drawing.paint import aspect, blank, fit, rounded, stamp
from vision.training.drawing.patterns import scrolls
from vision.training.drawing.pips import pip
from vision.training.drawing.ranks import Lettering, words

MARGIN = 6
"""Pixels of shadow round a printed card."""

# The upper half of each number's pips, as column (-1 to 1) and row (0 at the top, 1 in the middle).
_PAIR = [(-1, 0.0), (1, 0.0)]
_SIX = [*_PAIR, (-1, 1.0), (1, 1.0)]
_EIGHT = [*_PAIR, (-1, 0.667), (1, 0.667)]
_PIPS = {
    2: [(0, 0.0)],
    3: [(0, 0.0), (0, 1.0)],
    4: _PAIR,
    5: [*_PAIR, (0, 1.0)],
    6: _SIX,
    7: [*_SIX, (0, 1.5)],
    8: [*_SIX, (0, 0.5)],
    9: [*_EIGHT, (0, 1.0)],
    10: [*_EIGHT, (0, 0.333)],
}


class Surface(IntEnum):
    OTHER = 0
    FACE = 1
    BACK = 2


@dataclass(frozen=True)
class Printed:
    picture: MatLike
    """Blue, green and red, already multiplied by the fourth channel: how much it covers."""
    surface: Surface
    card: Card | None
    corners: MatLike
    """For each index, for its rank and its suit: x, y, width and height in the picture's pixels."""


class Deck:
    def __init__(self, dice: Dice, courts: list[MatLike], span: float, held_out: bool) -> None:
        """A deck printed so that `span` pixels part the middle of a rank from the middle of its suit."""
        self._dice, self._courts = dice, courts
        self.lettering = Lettering(dice, held_out)
        self._jumbo = dice.chance(0.22)
        self._rank = dice.uniform(11.5, 18) if self._jumbo else dice.triangular(5.5, 12, 9)
        self._suit = self._rank * dice.triangular(0.45, 1.05, 0.7)
        self._span = (self._rank + self._suit) / 2 + self._rank * dice.triangular(0.03, 0.46, 0.12)
        self.scale = span / self._span
        """Pixels to the millimetre."""
        self._width, self._height = dice.uniform(55, 64), dice.triangular(85, 98, 87)
        self._left, self._top = dice.triangular(1, 4.5, 2.2), dice.uniform(2.2, 6)
        self._four_corners = dice.chance(0.15 if self._jumbo else 0.35)
        self._pip_width = dice.uniform(0.64, 1.1)
        self._pip_height = dice.uniform(7, 12) if self._jumbo else dice.uniform(12, 18)
        self._paper = dice.near((236, 240, 242), 13) if dice.chance(0.85) else dice.near((200, 225, 238), 14)
        self._inks = _inks(dice)
        self._shape = rounded(self._px(self._width), self._px(self._height), self.scale * dice.uniform(2, 5))
        self._cover = _with_shadow(dice, self._shape)
        self.index_width = self._left + 0.75 * self._rank

    def face(self) -> Printed:
        dice = self._dice
        card = dice.choice(DECK)
        ink, sign = self._inks[card.suit], pip(dice, card.suit)
        rank = self.lettering.write(card.rank)
        rank_width = self._rank * aspect(rank)
        suit_width = self._suit * self._pip_width * (dice.uniform(0.78, 1) if card.suit == 1 else 1)
        column = max(rank_width * dice.uniform(0.85, 1), suit_width)
        sheet = self._sheet()
        self._body(sheet, card, sign, self._left + column + dice.uniform(0.2, 2.5))
        x, y = self._left + column / 2, self._top + self._rank / 2
        beside = x + dice.gauss(0, 0.03) * self._rank
        columns = [(x, beside), (self._width - x, self._width - beside)][: 1 + self._four_corners]
        ranks = [self._print(sheet, rank, at, y, rank_width, self._rank, ink) for at, _ in columns]
        suits = [
            self._print(sheet, sign, at, y + self._span, suit_width, self._suit, ink) for _, at in columns
        ]
        upper = np.stack([ranks, suits], axis=1)
        lower = upper * (-1, -1, 1, 1) + (sheet.shape[1] - 1, sheet.shape[0] - 1, 0, 0)
        return self._finish(sheet, Surface.FACE, card, np.vstack([upper, lower]))

    def joker(self) -> Printed:
        """A joker, or the card of rules or advertising that comes with a deck."""
        dice, sheet, face = self._dice, self._sheet(), self.lettering.face
        ink = dice.choice(self._inks)
        if dice.chance(0.3):
            size = dice.uniform(2, 6)
            for y in np.arange(6, self._height / 2 - size, size * 1.5):
                line = np.hstack(
                    [words(dice, face, 24), fit(pip(dice, dice.randrange(4)), 20, 24), words(dice, face, 24)]
                )
                self._print(
                    sheet, line, self._width / 2, y, min(size * aspect(line), self._width - 6), size, ink
                )
        else:
            self._figure(sheet, 13, 12)
            size = dice.uniform(3.5, 7)
            for row, letter in enumerate(dice.choice(["JOKER", "JOKER", "JOLLY", "J*", "*", "$"])):
                y = self._top + size * (0.5 + 1.15 * row)
                self._print(sheet, words(dice, face, 48, letter), self._left + size / 2, y, size, size, ink)
        return self._finish(sheet, Surface.FACE)

    def back(self) -> Printed:
        return self._finish(
            fit(back(self._dice, self.lettering.face), *self._shape.shape[::-1]), Surface.BACK
        )

    def _body(self, sheet: MatLike, card: Card, sign: MatLike, inset: float) -> None:
        dice, ink, middle = self._dice, self._inks[card.suit], self._width / 2
        inset = min(inset, middle - 10)
        height = self._pip_height
        width = height * self._pip_width * (0.85 if card.suit == 1 else 1)
        top = dice.uniform(14, 22) if self._jumbo else dice.uniform(5, 12)
        if card.rank == 14:
            grown = dice.uniform(1.5, 2.6) if dice.chance(0.4) else 1
            self._print(sheet, sign, middle, self._height / 2, width * grown, height * grown, ink)
            if grown > 1:
                self._print(
                    sheet, scrolls(dice, 80, 80, 14, 2), middle, self._height / 2, 24, 28, self._paper
                )
                self._print(sheet, words(dice, self.lettering.face, 16), middle, 18, 24, 2.5, ink)
        elif card.rank > 10:
            framed = dice.chance(0.7)
            self._figure(sheet, inset if framed else inset - 3, top)
            if framed:
                self._frame(sheet, inset, top)
            if dice.chance(0.25):  # French courts bear their names along the edge.
                name = np.rot90(words(dice, self.lettering.face, 16), dice.choice([1, 3]))
                self._print(
                    sheet, name, self._width - self._left - 3, dice.uniform(24, 32), 2.5, 13, self._inks[3]
                )
            x = inset + 1 + width * 0.45
            x = x if dice.chance(0.7) else self._width - x
            self._print(sheet, sign, x, top + 1 + height / 2, width * 1.1, height * 1.1, self._paper)
            self._print(sheet, sign, x, top + 1 + height / 2, width * 0.9, height * 0.9, ink)
        else:
            if self._jumbo and dice.chance(0.6):
                self._frame(sheet, inset, top - 1)
            reach = max(middle - inset - width * dice.uniform(0.35, 0.6), width / 2)
            first = top + height / 2
            small = fit(sign, width * self.scale, height * self.scale)
            for column, row in _PIPS[card.rank]:
                y = first + row * (self._height / 2 - first)
                self._print(sheet, small, middle + column * reach, y, width, height, ink)

    def _figure(self, sheet: MatLike, inset: float, top: float) -> None:
        window = sheet[self._px(top) : -self._px(top), self._px(inset) : -self._px(inset)]
        figure = fit(self._dice.choice(self._courts), window.shape[1], window.shape[0])
        window[:] = cv2.multiply(window, figure, scale=1 / 255)

    def _frame(self, sheet: MatLike, inset: float, top: float) -> None:
        ink = self._dice.choice([self._inks[3], (140, 70, 30), self._dice.colour(100, 230)])
        far = self._px(self._width - inset), self._px(self._height - top)
        cv2.rectangle(sheet, (self._px(inset), self._px(top)), far, ink, self._px(0.3))

    def _print(
        self, sheet: MatLike, mask: MatLike, x: float, y: float, width: float, height: float, ink: Colour
    ) -> tuple[float, float, int, int]:
        """Print in the upper half, and again upside down in the lower; give the box in pixels."""
        mask = fit(mask, width * self.scale, height * self.scale)
        across, down = x * self.scale, y * self.scale
        stamp(sheet, mask, across, down, ink)
        if y < self._height / 2 - 1:
            stamp(sheet, mask[::-1, ::-1], sheet.shape[1] - across, len(sheet) - down, ink)
        return across - 0.5, down - 0.5, mask.shape[1], mask.shape[0]

    def _px(self, millimetres: float) -> int:
        return max(1, round(millimetres * self.scale))

    def _sheet(self) -> MatLike:
        return blank(self._shape.shape[1], self._shape.shape[0], self._dice.near(self._paper, 4))

    def _finish(
        self, sheet: MatLike, surface: Surface, card: Card | None = None, corners: MatLike | None = None
    ) -> Printed:
        if self._dice.chance(0.25):  # The cut edge catches the light.
            rim = cv2.subtract(
                self._shape, np.roll(cv2.erode(self._shape, np.ones((3, 3)), borderValue=0), 1, 0)
            )
            sheet = cv2.addWeighted(sheet, 0.88, cv2.merge([rim] * 3), self._dice.uniform(0.05, 0.2), 0)
        cut = cv2.multiply(sheet, cv2.merge([self._shape] * 3), scale=1 / 255)
        padded = cv2.copyMakeBorder(cut, MARGIN, MARGIN, MARGIN, MARGIN, cv2.BORDER_CONSTANT)
        boxes = np.zeros((0, 2, 4)) if corners is None else corners + np.array([MARGIN, MARGIN, 0, 0])
        return Printed(cv2.merge([*cv2.split(padded), self._cover]), surface, card, boxes)


def _inks(dice: Dice) -> list[Colour]:
    """The colours of clubs, diamonds, hearts and spades."""
    black = dice.near((30, 27, 27), 18) if dice.chance(0.85) else dice.near((65, 62, 58), 18)
    strength = dice.uniform(105, 250)
    red = strength * dice.uniform(0.06, 0.4), strength * dice.uniform(0.04, 0.3), strength
    green, blue, orange = (dice.near(ink, 35) for ink in [(55, 135, 25), (195, 90, 45), (20, 140, 235)])
    schemes = [
        [black, red, red, black],
        [green, blue, red, black],
        [black, orange, red, green],
        [green, orange, red, blue],
        [blue, orange, red, black],
    ]
    return dice.choices(schemes, [88, 6, 2, 2.5, 1.5])[0]


def _with_shadow(dice: Dice, shape: MatLike) -> MatLike:
    cover = np.pad(shape, MARGIN)
    shadow = np.roll(cover, (dice.randint(-2, 2), dice.randint(-2, 2)), (0, 1))
    shadow = cv2.GaussianBlur(shadow, (0, 0), dice.uniform(0.7, 2.2))
    return np.maximum(cover, cv2.convertScaleAbs(shadow, alpha=dice.triangular(0, 0.8, 0.15)))
