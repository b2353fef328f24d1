"""Teaching the camera a deck. It is part of the aiming mode, since it shows the camera's picture."""

from flask import Blueprint, Response, abort, render_template, request
from pydantic import BaseModel

from controller.table.taps import Aim
from controller.table.teaching import BACKS, MOST_DECKS, Slip, Teacher
from web_dashboard.guard import dealer_only
from web_dashboard.language import N_, _, listed
from web_dashboard.pages.aiming import aiming_mode, jpeg, working_camera
from web_dashboard.parts import parts
from web_dashboard.wording.names import suit_name

ADVICE = {
    Slip.NO_SPREAD: N_("The camera sees no suit in order. Spread all 13 cards face up, in one row."),
    Slip.MISSING: N_("Not seen: %(cards)s. Check the order, and that each card’s whole corner shows."),
    Slip.OUT_OF_ORDER: N_("Out of order: %(cards)s."),
    Slip.UNLIKE: N_(
        "Not printed as in the suits before: %(cards)s. Check the order and the corners. "
        "If all is right here, the slip was earlier: cancel, and begin again."
    ),
    Slip.OTHER_SUIT: N_("These look like another suit."),
    Slip.SUIT_AGAIN: N_(
        "This suit was shown before. If it was shown in the wrong turn, cancel, and begin again."
    ),
    Slip.NO_BACKS: N_(
        "The camera sees no two backs alike. Lay them on a plain part of the table, touching nothing."
    ),
}


class Look(BaseModel):
    step: int
    insist: bool = False


class Forget(BaseModel):
    deck: int


def blueprint(teacher: Teacher) -> Blueprint:
    pages = Blueprint("teaching", __name__, url_prefix="/aim/decks")

    @pages.get("")
    @dealer_only
    def page() -> str:
        return render_template("teaching.html", place="aiming.page")

    @pages.get("/panel")
    @dealer_only
    def panel() -> str:
        return _panel(teacher)

    @pages.get("/<int:deck>.jpg")
    @dealer_only
    def likeness(deck: int) -> Response:
        return jpeg(teacher.likeness(deck) or abort(404))

    @pages.post("/<any(begin, look, skip, cancel, forget):what>")
    def tap(what: str) -> Response:
        parts().loop.tap(Aim(light=aiming_mode().light))
        try:
            _do(teacher, what)
        except OSError as error:
            abort(503, _("The disk refused: %(reason)s.", reason=error.strerror))
        return Response(status=204)

    return pages


def _do(teacher: Teacher, what: str) -> None:
    match what:
        case "begin":
            teacher.begin()
        case "look":
            look = Look.model_validate_json(request.get_data())
            working_camera()
            teacher.look(look.step, look.insist)
        case "skip":
            teacher.skip_backs()
        case "cancel":
            teacher.cancel()
        case "forget":
            teacher.forget(Forget.model_validate_json(request.get_data()).deck)


def _panel(teacher: Teacher) -> str:
    aiming, viewfinder = parts().loop.prompts.value.aiming, parts().viewfinder
    progress, decks = teacher.progress(), teacher.decks()
    verdict = progress.verdict if progress else None
    return render_template(
        "teaching_panel.html",
        aiming=aiming,
        size=viewfinder.size() if aiming and viewfinder else None,
        progress=progress,
        steps=[*map(suit_name, range(BACKS)), _("backs")],
        advice=verdict and _(ADVICE[verdict.slip], cards=listed(card.label for card in verdict.cards)),
        may_insist=verdict and verdict.slip is Slip.OTHER_SUIT,
        decks=decks,
        full=len(decks) >= MOST_DECKS,
        unreadable=teacher.unreadable(),
    )
