"""The table and the camera over it. Places are in millimetres from the middle of the table."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from controller.settings import Zones
from vision.cameras import Pixels

Surface = Literal["green", "blue", "red", "wood"]

STANDARD, JUMBO = (Path(__file__).parent / "decks" / name for name in ("standard.webp", "jumbo.webp"))
SMALL_TABLE = 1500
_SEATS = {
    1: (0, 262, 0),
    2: (-345, 250, 10),
    3: (-585, 0, 90),
    4: (-345, -250, 170),
    5: (0, -262, 180),
    6: (345, -250, 190),
    7: (585, 0, 270),
    8: (345, 250, 350),
}
_HALF_DEPTH = 80
_ZONE = ((-150, -_HALF_DEPTH), (150, -_HALF_DEPTH), (150, _HALF_DEPTH), (-150, _HALF_DEPTH))


class Spot(NamedTuple):
    x: float
    y: float
    angle: float = 0
    """Degrees clockwise."""

    def moved(self, right: float, back: float, turn: float = 0) -> "Spot":
        """A spot nearby, as seen by a player who faces the way that this one does."""
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return Spot(self.x + right * cos - back * sin, self.y + right * sin + back * cos, self.angle + turn)


@dataclass(frozen=True)
class Room:
    size: tuple[int, int] = (2560, 1440)
    """Of the picture, which the table's length fills."""
    length: float = SMALL_TABLE
    surface: Surface = "green"
    four_colour: bool = False
    barrel: float = 0
    """The share by which the lens pulls in the ends of the table."""
    noise: float = 0
    """The sensor's, in grey levels."""
    knocked: Spot = Spot(0, 0)  # noqa: RUF009 (a tuple)
    """How far the camera has been bumped."""
    deck: Path = STANDARD
    """A sheet with a row for each suit, from the two to the ace, and a last column with two backs."""

    @property
    def scale(self) -> float:
        """Pixels to the millimetre, in the middle."""
        return self.size[0] / self.length

    @property
    def roominess(self) -> float:
        return self.length / SMALL_TABLE

    @property
    def zone_half_depth(self) -> float:
        return _HALF_DEPTH * self.roominess

    def seat(self, seat: int) -> Spot:
        """The middle of the seat's zone. Seat 1 is at the bottom of the picture."""
        x, y, angle = _SEATS[seat]
        return Spot(x * self.roominess, y * self.roominess, angle)

    @property
    def zones(self) -> Zones:
        def corner(seat: int, right: float, back: float) -> tuple[float, float]:
            x, y = self.pixel(self.seat(seat).moved(right * self.roominess, back * self.roominess))
            return round(x), round(y)

        return {seat: tuple(corner(seat, *offset) for offset in _ZONE) for seat in _SEATS}

    def pixel(self, spot: Spot) -> tuple[float, float]:
        x, y, _ = self.knocked.moved(spot.x, spot.y)
        scale = self.scale * (1 - self.barrel * (x * x + y * y) / (self.length / 2) ** 2)
        return self.size[0] / 2 + x * scale, self.size[1] / 2 + y * scale

    def places(self, width: int) -> tuple[Pixels, Pixels]:
        """The x and y on the table of each pixel, in a picture shrunk to this width."""
        height = round(width * self.size[1] / self.size[0])
        across, down = (
            (np.arange(n, dtype="f4") + 0.5 - n / 2) * self.length / width for n in (width, height)
        )
        x, y = np.meshgrid(across, down)
        seen, stretch = (x * x + y * y) / (self.length / 2) ** 2, np.ones_like(x)
        for _ in range(5 if self.barrel else 0):
            stretch = 1 / (1 - self.barrel * seen * stretch * stretch)
        x, y = x * stretch - self.knocked.x, y * stretch - self.knocked.y
        cos, sin = math.cos(math.radians(self.knocked.angle)), math.sin(math.radians(self.knocked.angle))
        return x * cos + y * sin, y * cos - x * sin
