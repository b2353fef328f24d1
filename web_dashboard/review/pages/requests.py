"""What the pages share: the records, and reading what a request asks for."""

import re
from datetime import timedelta
from sqlite3 import Connection
from typing import Any, NamedTuple

from flask import abort, g, redirect, request, url_for
from werkzeug import Response

from controller.records import nights
from controller.records.nights import Night
from controller.records.store import Records
from controller.table.prompt import Cue
from controller.table.taps import NewHand
from web_dashboard.parts import parts

PAGE = 60
YEAR = timedelta(days=365)


class Period(NamedTuple):
    """The nights that a page sums up. A season is a calendar year."""

    key: str
    nights: list[Night]
    seasons: list[str]
    night: Night | None = None


class Page(NamedTuple):
    """A stretch of a long list, and where those before and after it begin."""

    skip: int
    previous: int | None
    following: int | None


def records() -> Records:
    found: Records = g.records
    return found


def clear_table() -> None:
    """Close a hand that nobody is playing: the last of a night is seldom swept, or the next was opened."""
    prompt = parts().loop.prompts.value
    if prompt.hand and (prompt.cue in (Cue.DECIDED, Cue.VOID) or not any(at.board for at in prompt.seats)):
        parts().loop.tap(NewHand(), prompt.revision)
    records().refuse_during_a_hand()


def whole(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()):
        abort(400)
    return int(text)


def optional(name: str) -> int | None:
    """A number that the page itself put in the form or the address."""
    text = request.values.get(name, "")
    return whole(text) if text else None


def go_to(view: str, **values: Any) -> Response:
    return redirect(url_for(f".{view}", **values), 303)


def page_of(total: int) -> Page:
    skip = optional("skip") or 0
    return Page(skip, max(skip - PAGE, 0) if skip else None, skip + PAGE if skip + PAGE < total else None)


def period(db: Connection) -> Period:
    """The twelve months up to the latest night, unless `during` says `all`, a year or `night-12`."""
    every = nights.listed(db)
    seasons = list(dict.fromkeys(str(night.date.year) for night in every))
    key = request.args.get("during") or "recent"
    if key == "recent":
        return Period(key, [night for night in every if every[0].date - night.date < YEAR], seasons)
    if key.startswith("night-"):
        night = nights.find(db, whole(key.removeprefix("night-")))
        return Period(key, [night], seasons, night)
    if key == "all":
        return Period(key, every, seasons)
    year = whole(key)
    return Period(str(year), [night for night in every if night.date.year == year], seasons)
