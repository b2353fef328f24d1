"""The night as one HTML file. It has no script, so it also works in a phone's file preview."""

import base64
from functools import cache
from pathlib import Path
from sqlite3 import Connection

from jinja2 import PackageLoader, Template
from markupsafe import Markup

import web_dashboard
from controller.records import bank, hands, players, statistics
from controller.records.nights import Night
from web_dashboard.review.replayer import replay
from web_dashboard.review.words import FOR_TEMPLATES
from web_dashboard.templating import environment

_PACKAGE = Path(web_dashboard.__file__).parent
_FONT = "fonts/inter.woff2"
_STYLES = (
    "static/font.css",
    "static/base.css",
    "static/cards.css",
    "review/static/review.css",
    "review/static/replayer.css",
)


def write(db: Connection, night: Night) -> bytes:
    return (
        _template()
        .render(
            FOR_TEMPLATES,
            night=night,
            ledger=bank.ledger(db, night.id),
            people=players.names(db),
            standings=statistics.standings(db, [night]),
            replays=map(replay, hands.of_night(db, night.id)),
            styles=_styles(),
        )
        .encode()
    )


@cache
def _template() -> Template:
    return environment(PackageLoader("web_dashboard.review")).get_template("review/export.html")


def _styles() -> Markup:
    styles = "\n".join((_PACKAGE / name).read_text(encoding="utf-8") for name in _STYLES)
    font = base64.b64encode((_PACKAGE / "static" / _FONT).read_bytes()).decode()
    return Markup(styles.replace(_FONT, f"data:font/woff2;base64,{font}"))
