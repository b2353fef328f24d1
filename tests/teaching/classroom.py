"""A camera that shows whatever a test lays out, and the decks that the tests teach."""

from dataclasses import replace
from pathlib import Path
from random import Random

from controller.rules import parse_cards
from controller.table.teaching import BACKS as LAST_STEP
from vision.cameras import Frame
from vision.simulator.canvas import Canvas
from vision.simulator.lessons import CloseUp, apart, spread, suit_in_order
from vision.simulator.sprites import BACKS

SAMPLE = Path(__file__).with_name("version-1.npz")
"""The Dutch reprint, as the first release stored it. Never make it again."""
ROOM = CloseUp((960, 400), 500)


class Classroom:
    """Stands in for the camera."""

    def __init__(self, deck):
        self.room = replace(ROOM, deck=deck)
        self.newest = None

    def lay(self, poses):
        picture = Canvas(self.room).paint(poses).thumbnail(1)
        self.newest = Frame.of(picture, 0)
        return picture

    def spread(self, cards, **how):
        return self.lay(spread(parse_cards(cards) if isinstance(cards, str) else cards, Random(1), **how))

    def show(self, step):
        return self.lay(apart(BACKS, Random(1))) if step == LAST_STEP else self.spread(suit_in_order(step))


def suit(letter, ranks="23456789TJQKA"):
    return " ".join(rank + letter for rank in ranks)
