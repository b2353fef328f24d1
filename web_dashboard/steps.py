"""The buttons that move a hand along: all that the camera would otherwise see for itself."""

from collections.abc import Iterator
from dataclasses import dataclass

from flask import url_for

from controller.rules import UNKNOWN
from controller.rules.games import SEVENTH, THIRD
from controller.settings import Settings
from controller.table import taps
from controller.table.camera import CameraState
from controller.table.prompt import Cue, Prompt, PublicCard, SeatView, Status, Topic
from web_dashboard.language import _
from web_dashboard.wording import deal_words, names_of, who


@dataclass(frozen=True)
class Step:
    """A tap, a sheet to open, or one and then the other."""

    words: str
    tap: taps.Tap | None = None
    sheet: str | None = None


def sheet_url(name: str, prompt: Prompt, **values: int | str | None) -> str:
    """A sheet about the hand in play. It closes by itself when that hand is over."""
    return url_for(f"sheets.{name}", hand=prompt.hand, **values)  # type: ignore[arg-type]


def live_seats(prompt: Prompt) -> list[SeatView]:
    return [view for view in prompt.seats if view.status in (Status.LIVE, Status.ALL_IN)]


def street_due(prompt: Prompt) -> int | None:
    """The street of the next up card."""
    return THIRD + len(prompt.at(prompt.next_card).board) if prompt.next_card else None


def asked_about(prompt: Prompt) -> PublicCard | None:
    """The card that the huge line asks about."""
    if prompt.cue is not Cue.WHICH_CARD:
        return None
    if prompt.seat is None:
        return prompt.shared
    view = prompt.at(prompt.seat)
    return next((card for card in (*view.board, *view.tabled) if card.likely or card.card == UNKNOWN), None)


def urgent_steps(prompt: Prompt, settings: Settings) -> list[Step]:
    """Those that stand beside the huge line. With the camera watching, there is seldom one."""
    topics = {notice.topic for notice in prompt.notices}
    if prompt.aiming or prompt.cue is Cue.WHICH_CARD:
        return []
    if Topic.UNSERVED in topics:
        return [Step(_("Yes, go on"), taps.Confirm())]
    if prompt.cue is Cue.OTHER_GAME:
        return [Step(_("Next hand"), taps.NewHand())] if settings.rotation else []
    if prompt.camera is CameraState.WATCHING:
        return [Step(_("Seventh is out"), taps.DealSeventh())] if _seventh_is_due(prompt) else []
    steps = list(blind_steps(prompt))
    return steps[::-1] if Topic.SHORT_DECK in topics else steps[:1]


def blind_steps(prompt: Prompt) -> Iterator[Step]:
    """How to tap in whatever comes next."""
    if prompt.cue is Cue.OTHER_GAME:
        return
    if prompt.hand is None or prompt.cue in (Cue.DECIDED, Cue.VOID):
        yield Step(_("Deal a hand"), taps.NewHand(deal=True), url_for("sheets.deal", street=THIRD))
    elif street := street_due(prompt):
        yield Step(deal_words(street), sheet=sheet_url("deal", prompt, street=street))
    elif _seventh_is_due(prompt):
        yield Step(deal_words(SEVENTH), taps.DealSeventh())
        yield Step(_("One shared card"), sheet=sheet_url("shared", prompt))
    elif hidden := [view.seat for view in live_seats(prompt) if view.down]:
        seat = next((seat for seat in (prompt.seat, prompt.first) if seat in hidden), hidden[0])
        words = _("Show %(name)s’s hand", name=who(names_of(prompt.seats), seat))
        yield Step(words, sheet=sheet_url("show", prompt, seat=seat))


def _seventh_is_due(prompt: Prompt) -> bool:
    return prompt.street == SEVENTH - 1 and not (prompt.next_card or prompt.outcome or prompt.cue is Cue.VOID)
