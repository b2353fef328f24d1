"""What the teaching page asks of the camera."""

import threading
from contextlib import suppress

from controller.table.teaching import BACKS, MOST_DECKS, Progress
from vision.cameras import Camera, DamagedFrameError
from vision.teaching.lesson import Lesson
from vision.teaching.scout import Scout
from vision.teaching.shelf import Shelf


class Teacher:
    """Implements `controller.table.teaching.Teacher`."""

    def __init__(self, camera: Camera, shelf: Shelf) -> None:
        self._camera, self._shelf = camera, shelf
        self._one_at_a_time = threading.Lock()
        self._lesson: Lesson | None = None
        self._progress: Progress | None = None

    def decks(self) -> list[int]:
        return sorted(self._shelf.decks)

    def unreadable(self) -> list[str]:
        return self._shelf.unreadable

    def likeness(self, deck: int) -> bytes | None:
        return taught.likeness() if (taught := self._shelf.decks.get(deck)) else None

    def forget(self, deck: int) -> None:
        with self._one_at_a_time:
            self._shelf.remove(deck)

    def progress(self) -> Progress | None:
        return self._progress

    def begin(self) -> None:
        with self._one_at_a_time:
            if self._lesson is None and len(self._shelf.decks) < MOST_DECKS:
                self._lesson, self._progress = Lesson(Scout()), Progress(0)

    def cancel(self) -> None:
        with self._one_at_a_time:
            self._lesson = self._progress = None

    def look(self, step: int, insist: bool = False) -> None:
        with self._one_at_a_time, suppress(DamagedFrameError):
            lesson, frame = self._lesson, self._camera.newest
            if not lesson or lesson.step != step or not frame:
                return
            verdict = lesson.learn(frame.crop(0, 0, *frame.size), insist)
            self._progress = Progress(lesson.step, verdict)
            if step == BACKS and not verdict:
                self._shelve(lesson)

    def skip_backs(self) -> None:
        with self._one_at_a_time:
            if self._lesson and self._lesson.step == BACKS:
                self._shelve(self._lesson)

    def _shelve(self, lesson: Lesson) -> None:
        """If the disk refuses, the lesson stays open."""
        self._shelf.add(lesson.deck())
        self._lesson = self._progress = None
