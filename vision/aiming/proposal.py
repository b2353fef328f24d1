"""Zones from a card dealt face up to each seat."""

import cmath
import math
from itertools import combinations
from statistics import median

from controller.settings import SEATS, Zones
from vision.reader import Index, Reading

# Points are complex numbers here: x to the right, and y down the picture. Lengths are millimetres.
ZONE = 440 + 260j
"""Room for seven cards in a row, wherever near the first one they end up."""
GAP = 12
SAME_SEAT = 130
BETWEEN_CORNERS = 82
RANK_TO_SUIT = 8.5
"""On a standard deck. Used only for a card of which one corner is seen."""
CORNER_TO_MIDDLE = 31 - 25j
"""Down the card and to its right, for an index that points along the x axis."""


def propose(reading: Reading, size: tuple[int, int]) -> Zones:
    cards = [_card(best, reading.indices) for best in reading.cards if best.confidence > 0.5]
    if not cards:
        return {}
    scale = median(scale for _, scale in cards)
    picture = complex(*size)
    seats = _seats([middle for middle, _ in cards], SAME_SEAT * scale)
    # Of too many, those nearest the middle of the table are the strays.
    seats = _clockwise(sorted(seats, key=lambda seat: -abs(seat - picture / 2))[: len(SEATS)], picture / 2)
    return {
        number: tuple(
            (round(corner.real), round(corner.imag)) for corner in _zone(seat, seats, picture, scale)
        )
        for number, seat in enumerate(seats, 1)
    }


def _card(best: Index, indices: tuple[Index, ...]) -> tuple[complex, float]:
    """Its middle, and the pixels to the millimetre there."""
    corner, down = complex(best.x, best.y), complex(best.dx, best.dy)
    rough = abs(down) / RANK_TO_SUIT
    for other in indices:
        across, facing = complex(other.x, other.y) - corner, complex(other.dx, other.dy)
        # A jumbo index is twice the size on the same card, so two corners measure it better.
        opposite = (facing / down).real < -0.5 and 0.35 < abs(across) / (BETWEEN_CORNERS * rough) < 1.5
        if other.card == best.card and opposite and abs((across / down).imag) > 0.3 * abs(across / down):
            return corner + across / 2, abs(across) / BETWEEN_CORNERS
    return corner + CORNER_TO_MIDDLE * down / RANK_TO_SUIT, rough


def _seats(cards: list[complex], near: float) -> list[complex]:
    """The middle of each group of cards."""
    groups = {card: {card} for card in cards}
    for one, other in combinations(cards, 2):
        if abs(one - other) < near:
            joined = groups[one] | groups[other]
            groups |= dict.fromkeys(joined, joined)
    return [sum(group) / len(group) for group in dict.fromkeys(map(frozenset, groups.values()))]


def _clockwise(seats: list[complex], middle: complex) -> list[complex]:
    if len(seats) > 2:
        middle = sum(seats) / len(seats)

    def past_the_bottom(seat: complex) -> float:
        return cmath.phase((seat - middle) / 1j)

    bottom = min(map(past_the_bottom, seats), key=abs)
    return sorted(seats, key=lambda seat: (past_the_bottom(seat) - bottom) % math.tau)


def _zone(seat: complex, seats: list[complex], picture: complex, scale: float) -> list[complex]:
    """Along the table's edge, inside the picture, and nearer to this seat than to any other."""
    # A pitched card lies any way round, so the edge is taken to be an oval that fills the picture.
    offset = seat - picture / 2
    outwards = complex(offset.real / picture.real**2, offset.imag / picture.imag**2)
    along = cmath.rect(scale / 2, cmath.phase(outwards) + math.pi / 2)
    zone = [seat + along * corner for corner in (ZONE, -ZONE.conjugate(), -ZONE, ZONE.conjugate())]
    for point, inwards in ((0j, 1), (0j, 1j), (picture, -1), (picture, -1j)):
        zone = _cut(zone, point, inwards)
    for other in seats:
        if other != seat:
            inwards = (seat - other) / abs(seat - other)
            zone = _cut(zone, (seat + other + inwards * GAP * scale) / 2, inwards)
    return zone


def _cut(polygon: list[complex], point: complex, inwards: complex) -> list[complex]:
    """The part on the inward side of a line through the point."""
    kept = []
    for start, end in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        here, there = (((corner - point) / inwards).real for corner in (start, end))
        if here >= 0:
            kept.append(start)
        if here * there < 0:
            kept.append(start + (end - start) * here / (here - there))
    return kept
