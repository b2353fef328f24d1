"""Paints poses over the empty table, again only where something has moved."""

from typing import NamedTuple

import cv2
import numpy as np

from vision.cameras import Pixels
from vision.simulator.backdrop import backdrop
from vision.simulator.room import Room
from vision.simulator.sprites import sprite
from vision.simulator.stage import Pose


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def within(self, other: "Box") -> "Box | None":
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(left, top, right, bottom) if left < right and top < bottom else None

    def around(self, other: "Box") -> "Box":
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Box(left, top, max(self.right, other.right), max(self.bottom, other.bottom))

    def of(self, pixels: Pixels, left: int = 0, top: int = 0) -> Pixels:
        return pixels[self.top - top : self.bottom - top, self.left - left : self.right - left]


class _Patch(NamedTuple):
    box: Box
    colour: Pixels
    clear: Pixels
    """How much of what lies below shows through."""


class Canvas:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._empty = self._picture = backdrop(room)
        self._patches: dict[Pose, _Patch | None] = {}

    def paint(self, poses: list[Pose]) -> Pixels:
        """A picture that is never changed afterwards. It is the same array if nothing has moved."""
        old = self._patches
        new = self._patches = {pose: old[pose] if pose in old else self._patch(pose) for pose in poses}
        moved = [patch.box for pose in old.keys() ^ new.keys() if (patch := old.get(pose) or new.get(pose))]
        if moved:
            self._picture = self._picture.copy()
        for box in _merged(moved):
            box.of(self._picture)[:] = box.of(self._empty)
            for patch in new.values():
                if patch and (part := patch.box.within(box)):
                    below, corner = part.of(self._picture), patch.box[:2]
                    through = cv2.multiply(below, part.of(patch.clear, *corner), scale=1 / 255)
                    cv2.add(through, part.of(patch.colour, *corner), below)
        return self._picture

    def _patch(self, pose: Pose) -> _Patch | None:
        room = self.room
        drawn = sprite(pose.sprite, room.scale, room.four_colour)
        height, width = drawn.shape[:2]
        # Over the width of a card, the lens is as good as straight.
        middle, right, down = (
            np.array(room.pixel(pose.spot.moved(*step)))
            for step in ((0, 0), (pose.width / room.scale, 0), (0, 1 / room.scale))
        )
        axes = np.column_stack((right - middle, down - middle))
        origin = middle - axes @ (width / 2, height / 2)
        left, top, wide, high = cv2.boundingRect(np.ascontiguousarray(drawn[..., 3]))
        corners = np.array([(x, y) for x in (left, left + wide) for y in (top, top + high)]) @ axes.T + origin
        low, far = np.floor(corners.min(axis=0)).astype(int), np.ceil(corners.max(axis=0)).astype(int)
        if not (box := Box(*low.tolist(), *far.tolist()).within(Box(0, 0, *room.size))):
            return None
        placing = np.column_stack((axes, origin - box[:2]))
        warped = cv2.warpAffine(drawn, placing, (box.right - box.left, box.bottom - box.top))
        clear = cv2.cvtColor(cv2.bitwise_not(cv2.extractChannel(warped, 3)), cv2.COLOR_GRAY2BGR)
        return _Patch(box, cv2.cvtColor(warped, cv2.COLOR_BGRA2BGR), clear)


def _merged(boxes: list[Box]) -> list[Box]:
    merged: list[Box] = []
    for box in boxes:
        for other in [other for other in merged if other.within(box)]:
            merged.remove(other)
            box = box.around(other)
        merged.append(box)
    return merged
