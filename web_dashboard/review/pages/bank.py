"""The bank of tonight or of an earlier night."""

import re
from typing import NamedTuple

from flask import abort, render_template, request
from werkzeug import Response

from controller.errors import InputError
from controller.money import hundredths
from controller.records import nights, players
from controller.records.bank import ledger as ledger_of
from controller.records.ledger import Account, Ledger
from controller.settings import Chip
from web_dashboard.forms import without
from web_dashboard.guard import dealer_only
from web_dashboard.language import _
from web_dashboard.money import parse_money
from web_dashboard.parts import parts
from web_dashboard.review.pages.requests import go_to, optional, records, whole

MOST_COLOURS = 12

_SWATCHES = {
    "#f1eee4": ("white", "hvit"),
    "#d8413a": ("red", "rød"),
    "#3572d8": ("blue", "blå"),
    "#2c9a5b": ("green", "grønn"),
    "#1b1b1f": ("black", "svart", "sort"),
    "#e9c53a": ("yellow", "gul"),
    "#8a53c9": ("purple", "lilla"),
    "#e8862e": ("orange", "oransje"),
    "#ec8fb8": ("pink", "rosa"),
    "#85583a": ("brown", "brun"),
}


class Customer(NamedTuple):
    name: str
    player: int | None = None
    account: Account | None = None
    """None for someone who is seated but has yet to buy in."""


def bank(night: int | None = None) -> str:
    settings = parts().loop.settings
    with records().reading() as db:
        found = nights.tonight(db) if night is None else nights.find(db, night)
        ledger, people = ledger_of(db, found.id) if found else Ledger([]), players.names(db)
        customers = {
            players.fold(name): Customer(name)
            for name in settings.players.values()
            if not (found and found.ended)
        }
        for player, account in ledger.accounts.items():
            customers[players.fold(people[player])] = Customer(people[player], player, account)
        earlier = next((other for other in nights.listed(db) if night is None and other.ended), None)
        return render_template(
            "review/bank.html",
            night=found,
            ledger=ledger,
            people=people,
            customers=customers.values(),
            usual=hundredths(settings.buy_in),
            earlier=earlier,
            unsettled=earlier and ledger_of(db, earlier.id).discrepancy != 0,
        )


def buy_in(night: int | None = None) -> Response:
    form = request.form
    if form["paid"] not in ("cash", "tab"):
        abort(400)
    amount = parse_money(form["amount"])
    return _back(
        records().bank.buy_in(night, form["name"], amount, cash=form["paid"] == "cash", seen=_seen())
    )


@dealer_only
def count(night: int, player: int) -> str:
    with records().reading() as db:
        ledger = ledger_of(db, night)
        if player not in ledger.accounts:
            abort(404)
        found, name = nights.find(db, night), players.name_of(db, player)
        return render_template(
            "review/cash_out.html",
            night=found,
            name=name,
            seated=_seat_of(name) and not found.ended,
            account=ledger.accounts[player],
            ledger=ledger,
            chips=[(chip, hundredths(chip.value), _swatch(chip)) for chip in parts().loop.settings.chips],
        )


def _swatch(chip: Chip) -> str:
    colour = chip.colour.casefold()
    return next((swatch for swatch, names in _SWATCHES.items() if colour.startswith(names)), "#8b9793")


def cash_out(night: int, player: int) -> Response:
    # The form brings its own chips, which are those that the person counted with.
    colours, values, counts = map(request.form.getlist, ("colour", "value", "count"))
    if not len(colours) == len(values) == len(counts) <= MOST_COLOURS:
        abort(400)
    stacks = [
        (Chip.model_validate({"colour": colour, "value": value}), _chips(number))
        for colour, value, number in zip(colours, values, counts, strict=True)
        if number.strip()
    ]
    total = request.form.get("amount", "").strip()
    if stacks and total:
        raise InputError(_("Count the chips by colour or type their total, not both."))
    if "broke" in request.form and (stacks or total):
        raise InputError(_("Some chips are counted. Clear them, or cash out."))
    records().bank.cash_out(
        night, player, 0 if "broke" in request.form else stacks or parse_money(total), _seen()
    )
    if "leaves" in request.form:
        _unseat(player)
    return _back(night)


def _seat_of(name: str) -> int | None:
    seating = parts().loop.settings.players
    return next((seat for seat in seating if players.fold(seating[seat]) == players.fold(name)), None)


def _unseat(player: int) -> None:
    with records().reading() as db:
        seat = _seat_of(players.name_of(db, player))
    if seat:
        parts().loop.change(**without(seat, parts().loop.settings))


def _chips(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", digits := "".join(text.split())):
        raise InputError(_("“%(text)s” is not a number of chips.", text=text[:20]))
    return int(digits)


def pay(night: int) -> Response:
    records().bank.pay(
        night, optional("payer"), optional("payee"), parse_money(request.form["amount"]), _seen()
    )
    return _back(night)


def absorb(night: int) -> Response:
    among = None if "winners" in request.form else list(map(whole, request.form.getlist("among")))
    records().bank.absorb(night, among, _seen())
    return _back(night)


def cancel(night: int, entry: int) -> Response:
    records().bank.cancel(night, entry)
    return _back(night)


def _seen() -> int:
    return whole(request.form["seen"])


def _back(night: int) -> Response:
    """A screen that is left on tonight's bank must show next week's bank next week."""
    with records().reading() as db:
        return go_to("bank", night=night if nights.find(db, night).ended else None)
