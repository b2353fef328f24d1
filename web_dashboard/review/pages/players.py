"""Statistics for the players and for the device, and putting names right."""

from flask import render_template, request
from werkzeug import Response

from controller.errors import InputError
from controller.records import players as stored
from controller.records import statistics
from controller.records.statistics import Standing
from web_dashboard.language import _
from web_dashboard.parts import parts
from web_dashboard.review.charts import running_results
from web_dashboard.review.pages.requests import go_to, period, records, whole


def players() -> str:
    with records().reading() as db:
        during = period(db)
        standings = statistics.standings(db, during.nights)
    chart = running_results(during.nights, standings)
    return render_template("review/players.html", period=during, standings=standings, chart=chart)


def player(player: int) -> str:
    with records().reading() as db:
        during, name, people = period(db), stored.name_of(db, player), stored.names(db)
        standings = statistics.standings(db, during.nights)
    standing = next((standing for standing in standings if standing.player == player), Standing(player, name))
    chart = running_results(during.nights, [standing])
    return render_template("review/player.html", period=during, standing=standing, chart=chart, people=people)


def device() -> str:
    with records().reading() as db:
        during = period(db)
        return render_template(
            "review/device.html", period=during, seats=statistics.device_record(db, during.nights)
        )


def rename(player: int) -> Response:
    name = stored.tidy(request.form["name"])
    seating = _seating_after(player, name)
    records().rename(player, name)
    _reseat(seating)
    return go_to("player", player=player)


def merge(player: int) -> Response:
    into = whole(request.form["into"])
    with records().reading() as db:
        stored.check_merge(db, player, into)
        name = stored.name_of(db, into)
    seating = _seating_after(player, name)
    records().merge(player, into)
    _reseat(seating)
    return go_to("player", player=into)


def _seating_after(player: int, name: str) -> dict[int, str]:
    """Left at the table, the old name would come back as a new player with the next hand."""
    with records().reading() as db:
        old = stored.fold(stored.name_of(db, player))
    seated = parts().loop.settings.players
    seating = {seat: name if stored.fold(sitter) == old else sitter for seat, sitter in seated.items()}
    if len(set(map(stored.fold, seating.values()))) < len(seating):
        raise InputError(_("%(name)s already has another seat at the table.", name=name))
    return seating


def _reseat(seating: dict[int, str]) -> None:
    if seating != parts().loop.settings.players:
        parts().loop.change(players=seating)
