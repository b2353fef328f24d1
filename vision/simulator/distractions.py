"""The mishaps that happen during a round of betting and leave the hand itself alone.

Each takes the place where it happens and the time, and returns when the game goes on.
"""

from collections.abc import Callable
from functools import partial

from vision.simulator.place import Place, reach
from vision.simulator.room import Spot
from vision.simulator.script import Mishap
from vision.simulator.stage import AIR, ARMS, CHIPS, Spell


def _arm(place: Place, time: float) -> float:
    stay = place.chance.uniform(2, 6)
    reach(place.stage, time, place.spot.moved(20, -30, place.chance.uniform(-50, 50)), stay)
    return time + stay + 0.6


def _drink(place: Place, time: float) -> float:
    away = place.spot.moved(100, 500)
    glass = place.stage.add(time, "glass", away, ARMS)
    glass.move(time, 0.8, place.near(place.chance.uniform(-30, 60), -30))
    glass.leave(glass.move(time + place.chance.uniform(3, 7), 0.8, away))
    return glass.leaves


def _chip_stack(place: Place, time: float) -> float:
    """It stays for half a minute, and later cards are dealt beside it."""
    for number in range(12):
        spot = place.near(10 + 42 * (number % 3), 56).moved(0, 0, 17 * number)
        place.stage.add(time + number / 10, "red chip", spot, CHIPS).leave(time + 30)
    return time + 1.5


def _sliding_cards(place: Place, time: float) -> float:
    for prop in place.board:
        prop.move(time, 2.5, prop.pose.spot.moved(30, 22, 12))
    return place.spread_board(time + 4)


def _squared_up(place: Place, time: float) -> float:
    reach(place.stage, time, place.spot.moved(30, 80), 0.3)
    for prop in place.board:
        prop.move(time, 0.4, place.near(20, -12))
    return place.spread_board(time + place.chance.uniform(3, 6))


def _over_the_edge(place: Place, time: float) -> float:
    """The board stays there, and so do the cards that join it."""
    place.spot = place.spot.moved(0, 30 - place.to_the_edge)
    return place.spread_board(time) + 1.5


def _flash(seconds: float, place: Place, time: float) -> float:
    hole = place.props[0]
    hole.lift(time)
    return hole.turn(hole.turn(time, place.cards[0]) + seconds, place.back) + 0.5


def _peek(place: Place, time: float) -> float:
    """A hand covers all of the card but its corner."""
    reach(place.stage, time, place.props[0].pose.spot.moved(32, 62), 1.6)
    return _flash(1.0, place, time)


def _glare(place: Place, time: float) -> float:
    place.stage.add(time, "glare", place.near(place.chance.uniform(-60, 60), -10), AIR).leave(time + 15)
    return time


def _flicker(place: Place, time: float) -> float:
    place.stage.flickering.append(Spell(time, time + 20))
    return time


def _dimmed_lights(place: Place, time: float) -> float:
    place.stage.dimmed.append(Spell(time, time + 60))
    return time


def _dropped_frames(place: Place, time: float) -> float:
    place.stage.dropping.append(Spell(time, time + 20))
    return time


def _bump(place: Place, time: float) -> float:
    scatter = place.chance.uniform
    place.stage.knocks.append((time, Spot(scatter(-35, 35), scatter(-25, 25), scatter(-1.5, 1.5))))
    return time + 1


DISTRACTIONS: dict[Mishap, Callable[[Place, float], float]] = {
    Mishap.ARM: _arm,
    Mishap.DRINK: _drink,
    Mishap.CHIP_STACK: _chip_stack,
    Mishap.SLIDING_CARDS: _sliding_cards,
    Mishap.SQUARED_UP: _squared_up,
    Mishap.OVER_THE_EDGE: _over_the_edge,
    Mishap.PEEK: _peek,
    Mishap.FLASH: partial(_flash, 0.5),
    Mishap.FLASH_HELD_STILL: partial(_flash, 4.0),
    Mishap.GLARE: _glare,
    Mishap.FLICKER: _flicker,
    Mishap.DIMMED_LIGHTS: _dimmed_lights,
    Mishap.DROPPED_FRAMES: _dropped_frames,
    Mishap.BUMP: _bump,
}
