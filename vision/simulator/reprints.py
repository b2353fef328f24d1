"""Decks with indices and backs unlike any that the reader was trained on: the jumbo deck, printed over."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from vision.cameras import Pixels
from vision.simulator.room import JUMBO
from vision.simulator.sprites import CARD_PIXELS

_RANK, _PIP, _ACROSS = slice(4, 66), slice(66, 112), slice(0, 50)
"""Where the jumbo deck has its index."""

# Strokes on a grid of 0 to 4 each way, by rank from 0 for a two.
_DUTCH = {9: "00 04 34 43 32 02 32 41 30 00", 10: "00 24 40", 11: "00 04,02 42,40 44"}
_RUSSIAN = {9: _DUTCH[9], 10: "04 03 43 44,03 13 10 30 33", 12: "01 00 40 41,20 24,14 34"}
_DIGITAL = dict(
    enumerate(
        (
            *("00 40 42 02 04 44", "00 40 44 04,12 42", "00 02 42,40 44", "40 00 02 42 44 04"),
            *("40 00 04 44 42 02", "01 00 40 44", "00 40 44 04 00,02 42", "42 02 00 40 44 04"),
            *("00 04,20 40 44 24 20", "40 44 04 03", "33 03 00 40 43 33 34", "00 04,02 22 40,22 42 44"),
            "04 00 40 44,02 42",
        )
    )
)


@dataclass(frozen=True)
class Reprint:
    strokes: dict[int, str]
    back: tuple[tuple[int, int, int], tuple[int, int, int]]
    """The colours of the ground and the pattern."""
    size: float = 0.6
    """Of the index, against a jumbo one."""
    slant: float = 0
    hollow_pips: bool = False
    four_corners: bool = False

    def save(self, file: Path) -> Path:
        """The file serves as a room's deck."""
        sheet = np.asarray(cv2.imdecode(np.fromfile(JUMBO, np.uint8), cv2.IMREAD_COLOR))
        width, height = CARD_PIXELS
        cards = sheet.reshape(4, height, 14, width, 3).swapaxes(1, 2)
        for suit, rank in np.ndindex(4, 13):
            self._print_index(cards[suit, rank], rank)
        cards[0, 13] = self._back()
        file.write_bytes(cv2.imencode(".png", sheet)[1].tobytes())
        return file

    def _print_index(self, card: Pixels, rank: int) -> None:
        index = card[: _PIP.stop, _ACROSS].copy()
        if rank in self.strokes:
            ink = index[_PIP][16, 25].tolist()
            index[_RANK] = 255
            for stroke in self.strokes[rank].split(","):
                points = np.array(
                    [(11 + 7 * int(x), 11 + 12 * int(y)) for x, y in map(tuple, stroke.split())]
                )
                cv2.polylines(index, [points], False, ink, 5, cv2.LINE_AA)
        if self.hollow_pips:
            shrunk: Pixels = cv2.dilate(index[_PIP], cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (9, 9)))
            index[_PIP] |= ~shrunk
        lean = np.array([[1, -self.slant, 31 * self.slant], [0, 1, 0]], np.float32)
        index[_RANK] = cv2.warpAffine(index[_RANK], lean, index[_RANK].shape[1::-1], borderValue=(255,) * 3)
        small = cv2.resize(index, None, fx=self.size, fy=self.size, interpolation=cv2.INTER_AREA)
        tall, wide = small.shape[:2]
        for way_up in (card, card[::-1, ::-1]):
            way_up[: _PIP.stop, _ACROSS] = 255
            way_up[4 : 4 + tall, 4 : 4 + wide] = small
            if self.four_corners:
                way_up[4 : 4 + tall, -4 - wide : -4] = small

    def _back(self) -> Pixels:
        """Printed to the edge with wavy stripes."""
        down, across = np.mgrid[: CARD_PIXELS[1], : CARD_PIXELS[0]]
        stripes = np.sin(across / 3 + down / 7 + 2 * np.sin(down / 9)) > 0.4
        return np.where(stripes[..., None], self.back[1], self.back[0])


REPRINTS = {
    "dutch": Reprint(_DUTCH, ((30, 130, 240), (250, 250, 250)), four_corners=True),
    "russian": Reprint(_RUSSIAN, ((245, 245, 245), (190, 150, 110)), size=0.7),
    "digital": Reprint(_DIGITAL, ((60, 100, 30), (120, 170, 90))),
    "hollow": Reprint({}, ((200, 200, 200), (250, 250, 250)), size=0.75, slant=0.3, hollow_pips=True),
}
