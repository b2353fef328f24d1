"""The list of nights, one night, and what can be done with it."""

from contextlib import suppress
from datetime import date, datetime
from io import BytesIO

from flask import abort, render_template, request, send_file
from werkzeug import Response

from controller.errors import InputError
from controller.records import bank, hands, players, statistics
from controller.records import nights as stored
from controller.records.errors import MissingError
from web_dashboard.language import _
from web_dashboard.parts import parts
from web_dashboard.review.exports import EXPORTS, histories
from web_dashboard.review.pages.requests import PAGE, clear_table, go_to, page_of, period, records

YEARS = range(2020, 2200)
HIGHLIGHTS = 5


def nights() -> str:
    with records().reading() as db:
        during = period(db)
        page = page_of(len(during.nights))
        shown = during.nights[page.skip :][:PAGE]
        return render_template(
            "review/nights.html",
            period=during,
            page=page,
            nights=shown,
            results=statistics.results(db, shown),
            people=players.names(db),
        )


def night(night: int) -> str:
    with records().reading() as db:
        found, ledger = stored.find(db, night), bank.ledger(db, night)
        return render_template(
            "review/night.html",
            night=found,
            span=stored.span(db, night),
            ledger=ledger,
            standings=statistics.standings(db, [found]),
            flagged=hands.search(db, hands.Filter(night, flagged=True), 0, HIGHLIGHTS),
            biggest=hands.search(db, hands.Filter(night, biggest=True), 0, HIGHLIGHTS),
            phh=histories.coverage(hands.count_with_known_betting(db, night), found.hands),
            backup_due=night in stored.not_backed_up(db),
            can_reopen=stored.can_reopen(db, night, records().clock.now()),
        )


def export(night: int, kind: str) -> Response:
    if kind not in EXPORTS:
        abort(404)
    wanted = EXPORTS[kind]
    with records().reading() as db:
        found = stored.find(db, night)
        return send_file(BytesIO(wanted.write(db, found)), wanted.media_type, True, wanted.file_name(found))


def clock() -> Response:
    try:
        now = datetime.fromisoformat(request.form["now"])
    except ValueError:
        abort(400)
    if now.tzinfo is None or now.year not in YEARS:
        abort(400)
    records().set_time(now)
    return Response(status=204)


def end(night: int) -> Response:
    with records().reading() as db:
        ended = stored.find(db, night).ended
    if not ended:
        clear_table()
        try:
            records().end_night(night)
        except MissingError:  # All that it held was a hand with no cards.
            return go_to("nights")
        parts().loop.reload()
    return go_to("night", night=night)


def reopen(night: int) -> Response:
    records().reopen_night(night)
    return go_to("night", night=night)


def redate(night: int) -> Response:
    try:
        day = date.fromisoformat(request.form["date"].strip())
    except ValueError:
        raise InputError(_("Write the date as year-month-day, such as 2026-03-06.")) from None
    if day.year not in YEARS:
        raise InputError(_("Choose a date from %(first)s to %(last)s.", first=YEARS[0], last=YEARS[-1]))
    records().set_date(night, day)
    return go_to("night", night=night)


def delete(night: int) -> Response:
    with records().reading() as db:
        stored.find(db, night)
    clear_table()
    with suppress(MissingError):  # All that it held was a hand with no cards.
        records().delete_night(night)
    parts().loop.reload()
    return go_to("nights")
