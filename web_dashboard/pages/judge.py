"""A showdown judged alone. It knows nothing of the hand in play, and changes nothing."""

from flask import Blueprint, render_template, request

from controller.errors import InputError
from controller.rules import DECK, GAMES, UNKNOWN, Card, CardError, Ruling, judge, parse_cards
from controller.settings import SEATS
from web_dashboard.forms import Faults
from web_dashboard.language import _
from web_dashboard.money import parse_money
from web_dashboard.parts import parts

blueprint = Blueprint("judge", __name__)


@blueprint.get("/judge")
def page() -> tuple[str, int]:
    faults, form = Faults(), request.args
    game = GAMES.get(form.get("game") or parts().loop.prompts.value.game, GAMES["stud"]).name
    result = _ruling(game, faults) if form else None
    names = {seat: _("Hand %(number)s", number=seat) for seat in SEATS}
    page = render_template(
        "judge.html", form=form, faults=faults, game=game, games=GAMES, names=names, result=result, cards=DECK
    )
    return page, 400 if faults else 200


def _ruling(game: str, faults: Faults) -> Ruling | None:
    hands, pot = {}, None
    for seat in SEATS:
        with faults.at(f"hand{seat}"):
            if (text := request.args.get(f"hand{seat}", "")).strip():
                hands[seat] = _hand(text)
    with faults.at("pot"):
        if (text := request.args.get("pot", "")).strip():
            pot = parse_money(text)
    if not faults:
        with faults.at("hands"):
            shared = _shared_card(hands)
            own = {seat: [card for card in hand if card != shared] for seat, hand in hands.items()}
            return judge(GAMES[game], own, pot, parts().loop.settings.stakes.chip, shared)
    return None


def _hand(text: str) -> tuple[Card, ...]:
    try:
        cards = parse_cards(text)
    except CardError:
        raise InputError(_("Write cards like this: Ah 10c Kd.")) from None
    if not 5 <= len(set(cards) - {UNKNOWN}) == len(cards) <= 7:
        raise InputError(_("A hand has five to seven different cards."))
    return cards


def _shared_card(hands: dict[int, tuple[Card, ...]]) -> Card | None:
    """Only the last card of every hand can be one that they share. Any other repeat is a slip."""
    if len(hands) < 2:
        raise InputError(_("Give at least two hands."))
    sevenths = {hand[6:] for hand in hands.values()}
    shared = next(iter(sevenths.pop()), None) if len(sevenths) == 1 else None
    cards = [card for hand in hands.values() for card in hand if card != shared]
    if twice := next((card for card in cards if cards.count(card) > 1), None):
        raise InputError(_("The %(card)s is in more than one hand.", card=twice.label))
    return shared
