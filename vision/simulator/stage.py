"""What lies where, and when."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from vision.simulator.room import Spot

CARDS, CHIPS, ARMS, AIR = range(4)


class Pose(NamedTuple):
    height: tuple[int, int]
    """The layer, and the order within it. Poses sort from the cloth upwards."""
    sprite: str
    spot: Spot
    width: float = 1
    """Less than 1 for a card on its edge."""


class Prop:
    """One thing, from when it appears until it is taken away. It is told its moves in order."""

    def __init__(self, time: float, pose: Pose, order: Iterator[int]) -> None:
        self._times, self._poses, self._order = [time], [pose], order
        self.appears = time
        self.leaves = math.inf

    @property
    def pose(self) -> Pose:
        """After all its moves so far."""
        return self._poses[-1]

    def move(self, time: float, seconds: float, spot: Spot) -> float:
        """Returns when it comes to rest, as do the other moves."""
        return self._change(time, seconds, self.pose._replace(spot=spot))

    def lift(self, time: float) -> None:
        """Put it on top of its layer."""
        self._change(time, 0, self.pose._replace(height=(self.pose.height[0], next(self._order))))

    def turn(self, time: float, sprite: str, seconds: float = 0.24) -> float:
        if sprite == self.pose.sprite:
            return time
        edge_on = self._change(time, seconds / 2, self.pose._replace(width=0.05))
        self._change(edge_on, 0, self.pose._replace(sprite=sprite))
        return self._change(edge_on, seconds / 2, self.pose._replace(width=1))

    def leave(self, time: float) -> None:
        self.leaves = max(time, self._times[-1])

    def _change(self, time: float, seconds: float, pose: Pose) -> float:
        start = max(time, self._times[-1])
        self._times += [start, start + seconds]
        self._poses += [self.pose, pose]
        return start + seconds

    def at(self, time: float) -> Pose:
        after = bisect_right(self._times, time)
        old = self._poses[after - 1]
        if after == len(self._times) or (new := self._poses[after]) == old:
            return old
        elapsed = (time - self._times[after - 1]) / (self._times[after] - self._times[after - 1])
        done = 1 - (1 - elapsed) ** 2  # Things slide, and so slow down.
        (x, y, angle), to = old.spot, new.spot
        turn = (to.angle - angle + 180) % 360 - 180
        spot = Spot(x + (to.x - x) * done, y + (to.y - y) * done, angle + turn * done)
        return old._replace(spot=spot, width=old.width + (new.width - old.width) * done)


class Spell(NamedTuple):
    start: float
    end: float

    def holds(self, time: float) -> bool:
        return self.start <= time < self.end


@dataclass
class Stage:
    props: list[Prop] = field(default_factory=list)
    dimmed: list[Spell] = field(default_factory=list)
    flickering: list[Spell] = field(default_factory=list)
    dropping: list[Spell] = field(default_factory=list)
    knocks: list[tuple[float, Spot]] = field(default_factory=list)
    _order: Iterator[int] = field(default_factory=count)

    def add(self, time: float, sprite: str, spot: Spot, layer: int = CARDS) -> Prop:
        self.props.append(Prop(time, Pose((layer, next(self._order)), sprite, spot), self._order))
        return self.props[-1]

    def scenes(self, rate: float) -> Iterator[tuple[float, list[Pose]]]:
        """The time and the poses of each frame, without end."""
        waiting = sorted(self.props, key=lambda prop: -prop.appears)
        present: list[Prop] = []
        for number in count():
            time = number / rate
            while waiting and waiting[-1].appears <= time:
                present.append(waiting.pop())
            present = [prop for prop in present if prop.leaves > time]
            yield time, sorted(prop.at(time) for prop in present)
