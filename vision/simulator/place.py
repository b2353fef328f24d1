"""One player's place at the table, and all that the player does with the cards there."""

from random import Random

from controller.rules import Card
from controller.rules.games import SIXTH
from vision.simulator.room import Room, Spot
from vision.simulator.stage import ARMS, CHIPS, Prop, Stage

SLOTS = ((-108, 20), (-94, 18), (-20, -12), (12, -12), (44, -12), (76, -12), (-82, 22))
"""Where each of the seven cards lies: to the right of the zone's middle, and back towards the player."""
SPREAD = 32
OUT_OF_VIEW = 520


def reach(stage: Stage, time: float, spot: Spot, stay: float) -> Prop:
    """An arm comes in so as to have its palm on the spot at this time, and goes again."""
    away = spot.moved(0, OUT_OF_VIEW + 200)
    arm = stage.add(time - 0.4, "arm", away, ARMS)
    arm.move(time - 0.4, 0.4, spot)
    arm.leave(arm.move(time + stay, 0.6, away))
    return arm


class Place:
    def __init__(
        self, stage: Stage, room: Room, seat: int, cards: tuple[Card, ...], back: str, chance: Random
    ) -> None:
        self.stage, self.cards, self.back, self.chance = stage, cards, back, chance
        self.spot, self.to_the_edge = room.seat(seat), room.zone_half_depth
        self.props: list[Prop] = []
        """The cards dealt here and not yet gone, in the order dealt."""
        self.holding = False
        """Down cards go straight into the player's hand."""
        self.face_up = False

    def near(self, right: float, back: float) -> Spot:
        """No card lands quite where it was aimed."""
        scatter = self.chance.uniform
        return self.spot.moved(right + scatter(-2, 2), back + scatter(-4, 4), scatter(-3, 3))

    @property
    def board(self) -> list[Prop]:
        return self.props[2:SIXTH]

    def receive(self, time: float, seconds: float, deck: Spot, card: Card | None = None) -> float:
        """The next card, or `card` in its stead. Returns when it rests."""
        slot = len(self.props)
        up = self.face_up or 2 <= slot < SIXTH
        prop = self.stage.add(time, self.back, deck)
        self.props.append(prop)
        if up:
            time = prop.turn(time, card or self.cards[slot], seconds / 2)
        rests = prop.move(
            time, seconds, self._in_row(self.spot, slot) if self.face_up else self.near(*SLOTS[slot])
        )
        if self.holding and not up:
            prop.move(rests + 0.3, 0.5, self.spot.moved(-90, OUT_OF_VIEW))
        return rests

    def spread_board(self, time: float) -> float:
        return max(
            prop.move(time, 0.4, self.near(*slot)) for prop, slot in zip(self.board, SLOTS[2:], strict=False)
        )

    def bet(self, time: float, colour: str, pot: Spot) -> Prop:
        chip = self.stage.add(time, colour, self.spot.moved(130, 120), CHIPS)
        heap = pot.moved(self.chance.gauss(0, 34), self.chance.gauss(0, 20), self.chance.uniform(0, 360))
        chip.move(time, 0.5, heap)
        return chip

    def turn_down(self, time: float) -> float:
        reach(self.stage, time, self.spot.moved(40, 90), 0.2)
        return max(prop.turn(time, self.back) for prop in self.props)

    def throw_in(self, time: float, muck: Spot) -> float:
        """Returns when the cards have left. They stay in the muck until they are told to leave."""
        scatter = self.chance.uniform
        for prop in self.props:
            prop.turn(time, self.back)
        return max(
            prop.move(time + 0.24, 0.5, muck.moved(scatter(-22, 22), scatter(-14, 14), scatter(-60, 60)))
            for prop in self.props
        )

    def pick_up(self, time: float) -> float:
        reach(self.stage, time, self.spot.moved(0, 60), 0)
        return max(prop.move(time, 0.6, self.spot.moved(0, OUT_OF_VIEW)) for prop in self.props)

    def table(self, time: float, at: Spot | None = None) -> float:
        """Lay the hand out face up: here as it was dealt, or elsewhere in any order."""
        self.face_up = True
        hand = list(zip(self.props, self.cards, strict=False))
        if at:
            self.chance.shuffle(hand)
        else:
            reach(self.stage, time, self.spot.moved(-60, 110), 0.2)
        rests = time
        for slot, (prop, card) in enumerate(hand):
            prop.lift(time)
            prop.turn(time, card)
            rests = prop.move(time + 0.24, 0.5, self._in_row(at or self.spot, slot))
        return rests

    def _in_row(self, middle: Spot, slot: int) -> Spot:
        scatter = self.chance.uniform
        return middle.moved((slot - 3) * SPREAD + scatter(-2, 2), scatter(-3, 3) - 8, scatter(-2.5, 2.5))
