"""Finds the hands in a file, so that one that is damaged takes no other with it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import rtoml  # Several times as fast as tomllib.

from controller.errors import InputError
from controller.records.phh.fields import REQUIRED
from controller.records.phh.reading import Fault, Replay, replay

MOST_BYTES = 100 * 2**20

Unplayed = Callable[[], Replay]
"""A hand that has been found. Calling it replays it, here or in another process."""

# A header that has lost its closing bracket still starts a hand.
_HEADER = re.compile(r"""^[ \t]*+\[[ \t]*+([\w-]++|"[^"\n]*"|'[^'\n]*')[ \t\]]*+(?:#.*)?\r?$""", re.MULTILINE)
_WHOLE_ACTIONS = re.compile(r"""(?:\s|#.*)*+(?:"[^"\n]*"|'[^'\n]*')(?:\s|#.*)*+,""")


def load(path: Path) -> Iterator[Replay]:
    """Replays the hands of a `.phh` or `.phhs` file, in order. A lone hand is named after its file."""
    return (play() for play in find(path))


def loads(text: str, name: str = "1") -> Iterator[Replay]:
    """Replays the hands in PHH text. Raises InputError if there is none that can be read."""
    return (play() for play in _find_in(text, name))


def find(path: Path) -> list[Unplayed]:
    """The hands that `load` would replay."""
    try:
        # Only names and commentary hold other letters than ASCII, and replaying needs neither.
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(MOST_BYTES + 1)
        if len(text) > MOST_BYTES:
            raise InputError(f"larger than {MOST_BYTES // 2**20} MB; split it")
        return _find_in(text, path.stem)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _find_in(text: str, name: str) -> list[Unplayed]:
    try:
        document = _parse(text)
    except InputError as error:
        return list(_salvage(text, error))
    if not (hands := _hands(document, name)):
        raise InputError("there is no hand in it: no variant, and no actions")
    return hands


def _hands(document: dict[str, Any], name: str) -> list[Unplayed]:
    """The hand whose fields stand at the top, if any, and then one for each table."""
    tables = [(key, fields) for key, fields in document.items() if isinstance(fields, dict)]
    if not document.keys().isdisjoint(REQUIRED):
        tables = [(name, document), *[(key, fields) for key, fields in tables if not key.startswith("_")]]
    return [partial(replay, key, fields) for key, fields in tables]


def _parse(text: str) -> dict[str, Any]:
    try:
        return rtoml.loads(text)
    except ValueError as error:
        message = " ".join(str(error).split())
        raise InputError(
            f"{'truncated' if _is_at_end(text, message) else 'not valid PHH'}: {message}"
        ) from None


def _is_at_end(text: str, message: str) -> bool:
    lines = text.rstrip().split("\n")
    place = re.search(r"at line (\d+) column (\d+)", message)
    return place is not None and (int(place[1]), int(place[2])) > (len(lines), len(lines[-1]))


def _salvage(text: str, error: InputError) -> Iterator[Unplayed]:
    """Reads each table of a damaged file by itself."""
    headers = [header for header in _HEADER.finditer(text) if not header[1].startswith("_")]
    if not headers:
        action = _damaged_action(text)
        raise error if action is None else InputError(f"action {action}: {error}")
    sections = [("?", 0), *[(header[1].strip("\"'"), header.start()) for header in headers], ("", len(text))]
    lines_before = 0
    for (name, start), (_, end) in pairwise(sections):
        section = text[start:end]
        try:
            yield from _hands(_parse(section), name)
        except InputError as damage:
            fault = Fault(_damaged_action(section), _further_down(str(damage), lines_before))
            yield partial(Replay, name, (fault,))
        lines_before += section.count("\n")


def _further_down(message: str, lines: int) -> str:
    return re.sub(r"(?<=at line )\d+", lambda line: str(int(line[0]) + lines), message)


def _damaged_action(text: str) -> int | None:
    """Where the list of actions breaks off, if that is where the damage is."""
    if not (opening := re.search(r"^[ \t]*actions[ \t]*=[ \t]*\[", text, re.MULTILINE)):
        return None
    position, whole = opening.end(), 0
    while action := _WHOLE_ACTIONS.match(text, position):
        position, whole = action.end(), whole + 1
    closed = re.compile(r"""(?:\s|#.*|"[^"\n]*"(?!\s*["'])|'[^'\n]*'(?!\s*["']))*+\]""").match(text, position)
    return None if closed else whole
