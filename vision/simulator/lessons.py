"""What a host lays out to teach a deck."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from controller.rules import DECK, Card
from controller.table.teaching import BACKS as LAST_STEP
from vision.cameras import Pixels
from vision.simulator.canvas import Canvas
from vision.simulator.room import Room, Spot
from vision.simulator.sprites import BACKS
from vision.simulator.stage import CARDS, Pose

MIDDLE = Spot(0, 0)


class CloseUp(Room):
    """The middle of a large table. Here `length` is that of the part in the picture."""

    @property
    def roominess(self) -> float:
        return 1.5


@lru_cache(maxsize=1)
def lesson(room: Room, step: int) -> Pixels:
    """The table, laid out as this step of a lesson asks."""
    chance = Random(step)
    poses = apart(BACKS, chance) if step == LAST_STEP else spread(suit_in_order(step), chance, bend=1)
    return Canvas(room).paint(poses).thumbnail(1)


def suit_in_order(suit: int) -> list[Card]:
    """From the two to the ace."""
    return [card for card in DECK if card.suit == suit]


def spread(
    cards: Sequence[str], chance: Random, at: Spot = MIDDLE, gap: float = 28, bend: float = 0
) -> list[Pose]:
    """Each card lies `gap` millimetres on from the last, and `bend` degrees further round."""
    spot, poses = at.moved(-gap * (len(cards) - 1) / 2, 0, -bend * (len(cards) - 1) / 2), []
    for order, card in enumerate(cards):
        scatter = chance.uniform(-2, 2), chance.uniform(-4, 4), chance.uniform(-3, 3)
        poses.append(Pose((CARDS, order), card, spot.moved(*scatter)))
        spot = spot.moved(gap, 0, bend)
    return poses


def apart(backs: Sequence[str], chance: Random) -> list[Pose]:
    """Two cards with each of these backs, none touching."""
    return spread([*backs, *backs], chance, gap=95, bend=4)
