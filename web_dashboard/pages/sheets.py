"""Sheets lie over the table while the prompt goes on above them.

A screen asks for its sheet again at each new Prompt. The answer 204 closes one that no longer applies.
"""

from flask import Blueprint, Response, abort, g, render_template, request

from controller.rules import DECK, UNKNOWN, parse_cards
from controller.rules.games import THIRD
from controller.table.prompt import Prompt, SeatView
from web_dashboard import steps
from web_dashboard.guard import dealer_only
from web_dashboard.parts import parts
from web_dashboard.wording import names_of
from web_dashboard.wording.names import MISHAPS

SEAT = "<int(min=1, max=8):seat>"

blueprint = Blueprint("sheets", __name__, url_prefix="/sheets")


@blueprint.before_request
def _same_hand() -> None:
    g.prompt = parts().loop.prompts.value
    _only_if(request.args.get("hand", type=int) in (None, _prompt().hand))


@blueprint.get("/menu")
def menu() -> str:
    return _draw("menu", steps=list(steps.blind_steps(_prompt())))


@blueprint.get("/last")
def last() -> str:
    _only_if(_prompt().last)
    return _draw("last")


@blueprint.get(f"/seat/{SEAT}")
@dealer_only
def seat(seat: int) -> str:
    """A player's cards and the rarer things that can happen to them."""
    _only_if(_prompt().hand)
    return _draw("seat", view=_prompt().at(seat))


@blueprint.get("/chairs")
@dealer_only
def chairs() -> str:
    return _draw("chairs")


@blueprint.get(f"/chair/{SEAT}")
@dealer_only
def chair(seat: int) -> str:
    return _draw("chair", seat=seat, known_names=parts().known_names())


@blueprint.get("/deal/<int:street>")
@dealer_only
def deal(street: int) -> str:
    """The cards go round in order, unless a seat is chosen: the deal may begin anywhere."""
    prompt = _prompt()
    _only_if(steps.street_due(prompt) == street)
    unserved = {view.seat: view for view in steps.live_seats(prompt) if len(view.board) <= street - THIRD}
    chosen = unserved.get(request.args.get("seat", 0, type=int))
    due = chosen or unserved[prompt.next_card or 0]
    return _draw_picker("deal", street=street, due=due, chosen=chosen and chosen.seat)


@blueprint.get("/shared")
@dealer_only
def shared() -> str:
    _only_if(_prompt().hand and not _prompt().outcome and not _prompt().shared)
    return _draw_picker("shared")


@blueprint.get("/fix", defaults={"seat": None, "position": 0})
@blueprint.get(f"/fix/{SEAT}/<int:position>")
@dealer_only
def fix(seat: int | None, position: int) -> str:
    cards = [*_live(seat).board, *_live(seat).tabled] if seat else [_prompt().shared]
    public = next((card for card in cards if card and card.position == position), None)
    _only_if(public)
    return _draw_picker("fix", seat=seat, public=public)


@blueprint.get(f"/show/{SEAT}")
@dealer_only
def show(seat: int) -> str:
    """The down cards are picked one by one, and the table hears of them only when all are."""
    view = _live(seat)
    picked = [*dict.fromkeys(parse_cards(request.args.get("picked", "")))]
    _only_if(len(picked) < view.down)
    return _draw_picker("show", view=view, picked=picked)


@blueprint.get("/pots")
@dealer_only
def pots() -> str:
    _only_if(_prompt().pots)
    return _draw("pots")


@blueprint.get("/overrule")
@dealer_only
def overrule() -> str:
    _only_if(_prompt().pots)
    return _draw("overrule")


@blueprint.get("/mishaps")
@dealer_only
def mishaps() -> str:
    _only_if(_prompt().hand)
    chosen = request.args.get("mishap")
    return _draw("mishaps", mishaps=MISHAPS, chosen=chosen if chosen in MISHAPS else None)


@blueprint.get("/power")
@dealer_only
def power() -> str:
    return _draw("power")


def _prompt() -> Prompt:
    prompt: Prompt = g.prompt
    return prompt


def _only_if(applies: object) -> None:
    if not applies:
        abort(Response(status=204))


def _live(seat: int) -> SeatView:
    _only_if(_prompt().at(seat) in steps.live_seats(_prompt()))
    return _prompt().at(seat)


def _draw(name: str, **values: object) -> str:
    prompt, settings = _prompt(), parts().loop.settings
    return render_template(
        f"sheets/{name}.html", prompt=prompt, names=names_of(prompt.seats), settings=settings, **values
    )


def _draw_picker(name: str, **values: object) -> str:
    """The picker dims the cards on show, and only those: a folded card looks like any other."""
    on_show = {public.card for view in _prompt().seats for public in (*view.board, *view.tabled)}
    return _draw(name, cards=DECK, unknown=UNKNOWN, on_show=on_show, **values)
