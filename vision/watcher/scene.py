"""What lies on the table, as far as it has been read."""

from collections import deque
from dataclasses import replace
from itertools import combinations
from math import hypot
from statistics import median
from typing import Protocol

import cv2
import numpy as np

from controller.table.sighting import Cell
from vision.cameras import Frame, Pixels
from vision.reader import Index, Reading
from vision.watcher.layout import Mask, blobs, box, grown
from vision.watcher.looks import Corner, with_looks

BARE, COVERED, FACE, BACK = range(4)
CONTEXT = 20
"""Pixels that the reader is shown round what it is to read."""
EASY_SPANS = (11, 30)
"""From rank to suit, in pixels. Outside these, the picture is scaled for the reader."""
BEST_SPAN = 18
LEAST_CELLS = 12
"""Fewer cells than this are no card."""
FAINT, CLEAR, CERTAIN = 0.15, 0.6, 0.97
_NARROWER_THAN_A_CARD = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))


class Reads(Protocol):
    def read(self, image: Pixels) -> Reading: ...


class Scene:
    def __init__(self, reader: Reads, shape: tuple[int, ...], step: int) -> None:
        self._reader, self._step = reader, step
        self.surface = np.full(shape, BARE, np.uint8)
        self.corners: list[Corner] = []
        self._spans: deque[float] = deque(maxlen=31)

    @property
    def cards(self) -> Mask:
        return self.surface >= FACE

    def cell(self, index: Index) -> Cell:
        rows, columns = self.surface.shape
        column, row = round(index.x / self._step), round(index.y / self._step)
        return min(max(column, 0), columns - 1), min(max(row, 0), rows - 1)

    def lies_in(self, cells: Mask, index: Index) -> bool:
        return bool(cells[self.cell(index)[::-1]])

    def is_doubtful(self, cells: Mask) -> bool:
        """Whether a face in these cells shows no index, or one that is not sure."""
        verdicts = [corner.verdict for corner in self.corners if self.lies_in(cells, corner.looks[0])]
        if not verdicts:
            return bool(np.count_nonzero(self.surface[cells] == FACE) >= 4 * LEAST_CELLS)
        sure = {index.card for index in verdicts if index.sure}
        return any(index.card not in sure for index in verdicts)

    def clear(self, cells: Mask) -> None:
        self.surface[cells] = BARE
        self.corners = [corner for corner in self.corners if not self.lies_in(cells, corner.looks[0])]

    def read(self, frame: Frame, cells: Mask, things: Mask) -> None:
        """Learn what is in these cells, which were cleared. `things` are those that do not look bare."""
        if np.count_nonzero(things) < LEAST_CELLS:
            return
        self.surface[things] = COVERED
        where = box(things)
        indices, faces, backs = self._look(frame, where, 1)
        # The cloth's colour is better proof than the reader's word, unless the reader is certain.
        solid = things[where] | (cells[where] & (faces + backs > CERTAIN))
        card = _card_cells(_filled(solid), faces + backs) & cells[where]
        self.surface[where][card] = np.where(_broad(card & (faces > backs), 1), FACE, BACK)[card]
        self.corners += [Corner((index,)) for index in indices if self._is_on_card(index, cells)]
        self._mark_corners(cells)

    def read_again(self, frame: Frame, cells: Mask, zoom: float) -> None:
        """Another look, at another size, at cards that have not moved."""
        indices, _, _ = self._look(frame, box(cells), zoom)
        self.corners = with_looks(
            self.corners, [index for index in indices if self._is_on_card(index, cells)]
        )
        self._mark_corners(cells)

    def _is_on_card(self, index: Index, cells: Mask) -> bool:
        column, row = self.cell(index)
        near = self.surface[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]
        return self.lies_in(cells, index) and (index.sure or bool((near == FACE).mean() > 0.5))

    def _mark_corners(self, cells: Mask) -> None:
        marks = np.zeros_like(cells)
        for corner in self.corners:
            marks[self.cell(corner.looks[0])[::-1]] = True
        marks = grown(marks, 1)
        # A court card may pass for a back. Between two opposite corners, all of a face shows.
        indices = [corner.looks[0] for corner in self.corners if self.lies_in(cells, corner.looks[0])]
        for one, other in combinations(indices, 2):
            if one.card == other.card and len(outline := _outline(one, other)):
                cv2.fillConvexPoly(marks.view(np.uint8), np.rint(outline / self._step).astype(np.int32), (1,))
        self.surface[marks & cells] = FACE

    def _look(
        self, frame: Frame, where: tuple[slice, slice], zoom: float
    ) -> tuple[list[Index], Pixels, Pixels]:
        """The indices in the frame's pixels, and each cell's chance of being a face and a back."""
        rows, columns = (np.arange(side.start, side.stop) * self._step for side in where)
        left, top = max(int(columns[0]) - CONTEXT, 0), max(int(rows[0]) - CONTEXT, 0)
        pixels = frame.crop(left, top, int(columns[-1]) + CONTEXT, int(rows[-1]) + CONTEXT)
        span = median(self._spans or [BEST_SPAN])
        zoom *= 1 if EASY_SPANS[0] <= span <= EASY_SPANS[1] else BEST_SPAN / span
        if zoom != 1:
            blending = cv2.INTER_CUBIC if zoom > 1 else cv2.INTER_AREA
            pixels = cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=blending)
        reading = self._reader.read(pixels)
        indices = [
            replace(i, x=left + i.x / zoom, y=top + i.y / zoom, dx=i.dx / zoom, dy=i.dy / zoom)
            for i in reading.indices
        ]
        self._spans.extend(hypot(index.dx, index.dy) for index in indices if index.sure)
        down, across = (
            ((at - start) * zoom // Reading.STRIDE).astype(int)
            for at, start in ((rows, top), (columns, left))
        )
        faces, backs = (
            m.take(down, 0, mode="clip").take(across, 1, mode="clip") for m in (reading.faces, reading.backs)
        )
        return indices, faces, backs


def _outline(one: Index, other: Index) -> Pixels:
    """The rectangle that has these indices in opposite corners, or nothing if they do not lie so."""
    start, end, down = complex(one.x, one.y), complex(other.x, other.y), complex(one.dx, one.dy)
    across = (end - start) / down
    if (
        abs(complex(other.dx, other.dy) / down + 1) > 0.35
        or not 2 < across.real < 14
        or abs(across.imag) > 10
    ):
        return np.empty((0, 2))
    corners = (start, start + across.real * down, end, end - across.real * down)
    return np.array([(corner.real, corner.imag) for corner in corners])


def _filled(cells: Mask) -> Mask:
    """With small holes closed: a back may have the colour of the cloth, inside its white border."""
    return cv2.morphologyEx(cells.view(np.uint8), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8)).view(np.bool_)


def _card_cells(things: Mask, chances: Pixels) -> Mask:
    """What is fairly like a card counts, where it joins something that is very like one."""
    maybe = _broad(things & (chances > FAINT), 2) & things
    patches = blobs(maybe)
    clear = np.bincount(patches[maybe & (chances > CLEAR)], minlength=int(patches.max()) + 1)
    return (clear >= 3 * LEAST_CELLS)[patches]  # type: ignore[no-any-return]


def _broad(cells: Mask, fringe: int) -> Mask:
    """The parts as broad as a card, with a fringe. The reader's maps are ragged, and may take in chips."""
    whole = _filled(cells).view(np.uint8)
    broad = cv2.morphologyEx(whole, cv2.MORPH_OPEN, _NARROWER_THAN_A_CARD, borderValue=(0,))
    return grown(broad.view(np.bool_), fringe)
