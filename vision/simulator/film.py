"""Scripts as frames, with the truth about them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

import cv2

from vision.cameras import Frame, Pixels
from vision.simulator.backdrop import grainy
from vision.simulator.canvas import Canvas
from vision.simulator.dealer import Dealer, Truth
from vision.simulator.room import Room
from vision.simulator.script import Script
from vision.simulator.sprites import BACKS, CHIPS
from vision.simulator.stage import Stage

DIMMED, FLICKER, DROPPED = 0.45, 0.1, 0.4
EMPTY_SECONDS = 1.0


class Film:
    """Iterating gives its frames, as often as you like and always the same.

    Where things lie and when they move depends on the seed, and never on the face of a down card.
    """

    def __init__(
        self,
        scripts: Iterable[Script],
        room: Room = Room(),  # noqa: B008 (frozen)
        *,
        rate: float = 5,
        pause: float = 2,
        seed: int = 0,
    ) -> None:
        self.room, self.rate, self._seed = room, rate, seed
        self._stage = Stage()
        self.truth: list[Truth] = []
        self.seconds = EMPTY_SECONDS
        chance = Random(seed)
        for number, script in enumerate(scripts, seed):
            back = BACKS[number % len(BACKS)]
            self.truth.append(Dealer(self._stage, room, script, back, chance, self.seconds, pause).play())
            self.seconds = self.truth[-1].end
        for seat in sorted({seat for truth in self.truth for seat in truth.script.cards}):
            self._stack_chips(seat)

    def _stack_chips(self, seat: int) -> None:
        behind = self.room.seat(seat).moved(0, self.room.zone_half_depth + 14)
        for stack, colour in enumerate(CHIPS):
            for chip in range(3):
                spot = behind.moved(20 + 42 * stack + chip, 1.6 * chip - 4 * stack, 23 * chip + 40 * seat)
                self._stage.add(0, colour, spot)

    def __iter__(self) -> Iterator[Frame]:
        return self.frames()

    def frames(self, start: float = 0) -> Iterator[Frame]:
        stage, canvas, chance = self._stage, Canvas(self.room), Random(self._seed)
        for number, (time, poses) in enumerate(stage.scenes(self.rate)):
            if time > self.seconds:
                return
            luck = chance.random()
            if time < start or (luck < DROPPED and any(spell.holds(time) for spell in stage.dropping)):
                continue
            knocked = [spot for when, spot in stage.knocks if when <= time]
            if knocked and knocked[-1] != canvas.room.knocked:
                canvas = Canvas(replace(self.room, knocked=knocked[-1]))
            light = DIMMED if any(spell.holds(time) for spell in stage.dimmed) else 1
            if any(spell.holds(time) for spell in stage.flickering):
                light *= 1 + FLICKER * (2 * luck - 1)
            yield _Exposure(canvas.paint(poses), time, light, self.room.noise, number)

    def at(self, time: float) -> Frame:
        """The first frame from this time on."""
        return next(self.frames(time))


class _Exposure(Frame):
    """Light and sensor noise, worked out only for the pixels that are asked for."""

    def __init__(self, clean: Frame, time: float, light: float, noise: float, number: int) -> None:
        super().__init__(clean.size, time)
        self._clean, self._light, self._noise, self._number = clean, light, noise, number

    def thumbnail(self, step: int) -> Pixels:
        return self._exposed(self._clean.thumbnail(step))

    def _crop(self, left: int, top: int, right: int, bottom: int) -> Pixels:
        return self._exposed(self._clean.crop(left, top, right, bottom))

    def _exposed(self, pixels: Pixels) -> Pixels:
        if self._light != 1:
            pixels = cv2.convertScaleAbs(pixels, alpha=self._light)
        return grainy(pixels, self._noise, self._number) if self._noise else pixels
