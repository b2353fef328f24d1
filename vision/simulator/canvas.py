"""Turns poses into a frame. Only what has moved is drawn again, and only the pixels asked for are painted."""

from typing import NamedTuple

import cv2
import numpy as np

from vision.cameras import Frame, Pixels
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


class _Patch(NamedTuple):
    box: Box
    colour: Pixels
    clear: Pixels
    """How much of what lies below shows through."""


class _Painting(Frame):
    def __init__(self, room: Room, empty: Pixels, patches: list[_Patch]) -> None:
        super().__init__(room.size, 0)
        self._empty, self._patches = empty, patches
        self._thumbnails: dict[int, Pixels] = {}

    def thumbnail(self, step: int) -> Pixels:
        if step not in self._thumbnails:
            self._thumbnails[step] = self._painted(Box(0, 0, *self.size), step)
        return self._thumbnails[step]

    def _crop(self, left: int, top: int, right: int, bottom: int) -> Pixels:
        return self._painted(Box(left, top, right, bottom), 1)

    def _painted(self, box: Box, step: int) -> Pixels:
        picture = self._empty[box.top : box.bottom : step, box.left : box.right : step].copy()
        for patch in self._patches:
            if not (part := patch.box.within(box)):
                continue
            # The first of the picture's pixels that falls on the patch.
            column, row = -((box.left - part.left) // step), -((box.top - part.top) // step)
            rows = slice(box.top + row * step - patch.box.top, part.bottom - patch.box.top, step)
            columns = slice(box.left + column * step - patch.box.left, part.right - patch.box.left, step)
            if (colour := patch.colour[rows, columns]).size:
                below = picture[row : row + colour.shape[0], column : column + colour.shape[1]]
                cv2.add(cv2.multiply(below, patch.clear[rows, columns], scale=1 / 255), colour, below)
        return picture


class Canvas:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._empty = backdrop(room)
        self._patches: dict[Pose, _Patch | None] = {}
        self._painting = _Painting(room, self._empty, [])

    def paint(self, poses: list[Pose]) -> Frame:
        """A frame with no time of its own. It is the same one as before if nothing has moved."""
        if poses != [*(old := self._patches)]:
            self._patches = {pose: old[pose] if pose in old else self._patch(pose) for pose in poses}
            self._painting = _Painting(self.room, self._empty, [*filter(None, self._patches.values())])
        return self._painting

    def _patch(self, pose: Pose) -> _Patch | None:
        room = self.room
        drawn = sprite(pose.sprite, room.scale, room.deck, room.four_colour)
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
