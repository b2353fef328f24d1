"""The taught decks in the data folder."""

import logging
import re
from itertools import count
from pathlib import Path

from controller.errors import InputError
from vision.teaching.deck import Deck

log = logging.getLogger(__name__)


class Shelf:
    """Any thread may read `decks`, which is replaced and never changed."""

    def __init__(self, data: Path) -> None:
        self._folder = data / "decks"
        self.decks: dict[int, Deck] = {}
        self.unreadable: list[str] = []
        for file in sorted(self._folder.glob("*.npz")):
            if not (numbered := re.fullmatch(r"deck-([1-9][0-9]*)", file.stem)):
                continue
            try:
                self.decks[int(numbered[1])] = Deck.load(file)
            except InputError as error:
                log.warning("A taught deck cannot be used, and is left alone: %s", error)
                self.unreadable.append(f"{self._folder.name}/{file.name}")

    def add(self, deck: Deck) -> None:
        """Raises OSError, as does `remove`, if the disk refuses."""
        self._folder.mkdir(parents=True, exist_ok=True)
        number = next(n for n in count(1) if n not in self.decks and not self._file(n).exists())
        deck.save(self._file(number))
        self.decks = self.decks | {number: deck}

    def remove(self, number: int) -> None:
        if number in self.decks:
            self._file(number).unlink(missing_ok=True)
            self.decks = {other: deck for other, deck in self.decks.items() if other != number}

    def _file(self, number: int) -> Path:
        return self._folder / f"deck-{number}.npz"
