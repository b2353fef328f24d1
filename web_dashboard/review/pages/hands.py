"""The hand list and the replayer."""

from flask import abort, render_template, request
from werkzeug import Response

from controller.records import hands as stored
from controller.records import nights, players
from controller.rules import GAMES
from controller.table.taps import Flag
from web_dashboard.parts import parts
from web_dashboard.review.pages.requests import PAGE, go_to, optional, page_of, records
from web_dashboard.review.replayer import replay


def hands() -> str:
    ticked = {name: bool(request.args.get(name)) for name in ("flagged", "split", "biggest")}
    wanted = stored.Filter(optional("night"), optional("player"), request.args.get("game") or None, **ticked)
    if wanted.game not in (None, *GAMES):
        abort(400)
    with records().reading() as db:
        total = stored.count(db, wanted)
        page = page_of(total)
        return render_template(
            "review/hands.html",
            wanted=wanted,
            query={
                name: int(value) if value is True else value for name, value in vars(wanted).items() if value
            },
            hands=stored.search(db, wanted, page.skip, PAGE),
            total=total,
            page=page,
            nights={night.id: night for night in nights.listed(db)},
            people=players.names(db),
            games=GAMES,
        )


def hand(number: int) -> str:
    with records().reading() as db:
        past = stored.find(db, number)
        return render_template(
            "review/hand.html",
            replay=replay(past),
            night=nights.find(db, past.night),
            neighbours=stored.neighbours(db, past),
        )


def flag(number: int) -> Response:
    with records().reading() as db:
        stored.find(db, number)
    parts().loop.tap(Flag(hand=number, flagged=bool(optional("flagged"))))
    return go_to("hand", number=number)
