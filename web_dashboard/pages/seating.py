"""Joining, leaving, sitting out and swapping seats. Each takes effect from the next hand."""

from typing import Literal

from flask import Blueprint, request
from pydantic import BaseModel

from controller.settings import Seat, Settings
from controller.table.taps import RefusedError
from web_dashboard.forms import seated, without
from web_dashboard.parts import parts

blueprint = Blueprint("seating", __name__)


class Change(BaseModel):
    seat: Seat
    was: str
    """Who sat there on the screen that asked, so that a swap sent twice does not swap back."""
    do: Literal["join", "leave", "sit_out", "sit_in", "swap", "tablet"]
    name: str = ""
    other: Seat = 1


@blueprint.post("/seating")
def change() -> tuple[str, int]:
    change = Change.model_validate(request.form.to_dict())
    loop = parts().loop
    if loop.settings.players.get(change.seat, "") != change.was:
        raise RefusedError("stale", "somebody else sits there now")
    loop.change(**_fields(change, loop.settings))
    return "", 204


def _fields(change: Change, settings: Settings) -> dict[str, object]:
    seat = change.seat
    others_out = tuple(other for other in settings.sitting_out if other != seat)
    match change.do:
        case "join":
            return {"players": seated(settings.players, seat, change.name), "sitting_out": others_out}
        case "leave":
            return without(seat, settings)
        case "sit_out":
            return {"sitting_out": (*others_out, seat)}
        case "sit_in":
            return {"sitting_out": others_out}
        case "tablet":
            return {"tablet_seat": seat}
        case "swap":
            moved = {seat: change.other, change.other: seat}
            return {
                "players": {moved.get(old, old): name for old, name in settings.players.items()},
                "sitting_out": tuple(moved.get(old, old) for old in settings.sitting_out),
            }
