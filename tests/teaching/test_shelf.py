"""The files of taught decks."""

import errno
import io
import os
from random import Random

import numpy as np
import pytest

from tests.teaching.classroom import SAMPLE
from vision.teaching import Shelf


def changed(**arrays):
    with np.load(SAMPLE) as sample:
        np.savez_compressed(stream := io.BytesIO(), **{**sample, **arrays})
    return stream.getvalue()


def flipped(seed):
    content, chance = bytearray(SAMPLE.read_bytes()), Random(seed)
    content[chance.randrange(500, len(content) - 500)] ^= 1 << chance.randrange(8)
    return bytes(content)


DAMAGE = {
    "empty": lambda: b"",
    "text": lambda: b"not a deck",
    "cut short": lambda: SAMPLE.read_bytes()[:-100],
    "later version": lambda: changed(version=2),
    "too few cards": lambda: changed(indices=np.zeros((4, 12, 48, 32, 3), np.uint8)),
    "objects": lambda: changed(backs=np.array([None])),
    "huge": lambda: changed(backs=np.zeros((100, 140, 100, 3), np.uint8)),
    **{f"bit {seed}": lambda seed=seed: flipped(seed) for seed in range(5)},
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_reported_and_left_alone(damage, data, caplog):
    file, content = data / "decks" / "deck-2.npz", DAMAGE[damage]()
    file.write_bytes(content)
    shelf = Shelf(data)
    assert (list(shelf.decks), shelf.unreadable) == ([1], ["decks/deck-2.npz"])
    assert str(file) in caplog.text
    shelf.add(shelf.decks[1])
    shelf.remove(2)
    assert list(shelf.decks) == [1, 3]
    assert file.read_bytes() == content


def test_a_full_disk_leaves_no_part_of_a_deck(data, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    shelf = Shelf(data)
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(OSError, match="No space"):
        shelf.add(shelf.decks[1])
    assert list(shelf.decks) == [1]
    assert [file.name for file in (data / "decks").iterdir()] == ["deck-1.npz"]
