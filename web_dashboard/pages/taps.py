"""Taps, each applied once and only to the table that the person was looking at."""

from typing import Annotated

from flask import Blueprint, abort, request
from pydantic import BaseModel, ConfigDict, Field

from controller.errors import InputError
from controller.table import taps
from web_dashboard.language import _
from web_dashboard.money import parse_money
from web_dashboard.parts import parts

Token = Annotated[str, Field(min_length=1, max_length=64)]

blueprint = Blueprint("taps", __name__, url_prefix="/tap")


class Stamp(BaseModel):
    id: Token | None = None
    """The same on a retry."""
    revision: Token | None = None


class Stamped(Stamp):
    model_config = ConfigDict(extra="forbid")

    tap: taps.Tap


@blueprint.post("")
def tap() -> dict[str, str]:
    stamped = Stamped.model_validate_json(request.get_data())
    return _apply(stamped.tap, stamped)


@blueprint.post("/all-in")
def all_in() -> dict[str, str]:
    fields = {"action": "all_in", "seat": request.form["seat"], "amount": _amount(request.form["amount"])}
    return _apply_form(taps.Act.model_validate(fields))


@blueprint.post("/pots")
def pots() -> dict[str, str]:
    amounts = tuple(map(_amount, request.form.getlist("amount")))
    if all(amount is None for amount in amounts):
        raise InputError(_("Type an amount."))
    return _apply_form(taps.CountPots(amounts=amounts))


@blueprint.post("/overrule")
def overrule() -> dict[str, str]:
    form = request.form
    high, low = form.getlist("high"), form.getlist("low")
    if not high + low:
        raise InputError(_("Choose who wins."))
    fields = {"high": high or low, "low": low if high else (), "pot": form["pot"]}
    return _apply_form(taps.Overrule.model_validate(fields | {"reason": " ".join(form["reason"].split())}))


def _amount(text: str) -> int | None:
    return parse_money(text) if text.strip() else None


def _apply_form(tap: taps.Tap) -> dict[str, str]:
    return _apply(tap, Stamp.model_validate(request.form.to_dict()))


def _apply(tap: taps.Tap, stamp: Stamp) -> dict[str, str]:
    timeless = isinstance(tap, taps.Flag | taps.Aim)
    if not timeless and stamp.revision is None:
        abort(400, _("A tap needs the revision of the screen that it was made on."))
    return {"revision": parts().loop.tap(tap, None if timeless else stamp.revision, stamp.id).revision}
