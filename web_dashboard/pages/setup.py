"""One page for the night's players, game, stakes, chips and house rules, filled in from last time."""

from dataclasses import asdict
from decimal import Decimal

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from controller.errors import InputError
from controller.money import hundredths, units
from controller.rules import HOUSE_CHOICES, PRESETS
from controller.settings import SEATS, Chip, Settings
from web_dashboard.forms import Faults, parse_name, seated
from web_dashboard.guard import dealer_only
from web_dashboard.language import LANGUAGES, _, speak
from web_dashboard.money import number, parse_money
from web_dashboard.parts import parts
from web_dashboard.wording.house import PRESET_NAMES, QUESTIONS
from web_dashboard.wording.names import GAMES

CURRENCIES = ("NOK", "SEK", "DKK", "EUR", "GBP", "USD")
CHIP_ROWS = range(12)

_NEEDED = ("small_bet", "buy_in")
_OPTIONAL = ("big_bet", "ante", "bring_in", "chip")
_AS_THEY_ARE = ("language", "currency", "tablet_seat", "dealer_seat")

Form = MultiDict[str, str]
Fields = dict[str, object]

blueprint = Blueprint("setup", __name__, url_prefix="/setup")


@blueprint.get("")
@dealer_only
def page() -> str:
    return _draw(_filled_in(parts().loop.settings), Faults())


@blueprint.post("")
def save() -> ResponseReturnValue:
    if "translate" in request.form:
        return _translated()
    form, faults, loop = request.form, Faults(), parts().loop
    fields = _table(form) | _players(form, faults, loop.settings) | _games(form, faults, loop.settings)
    fields |= _amounts(form, faults) | _chips(form, faults)
    if not faults:
        with faults.at("stakes"):
            loop.change(**fields)
    return (_draw(form, faults), 400) if faults else redirect(url_for("live.page"), 303)


def _translated() -> str:
    """The same form in the language just chosen, with all that was typed."""
    loop = parts().loop
    loop.change(language=request.form["language"])
    speak(loop.settings)
    return _draw(request.form, Faults())


def _draw(form: Form, faults: Faults) -> str:
    settings = parts().loop.settings
    chips = max(
        (row + 2 for row in CHIP_ROWS if form.get(f"colour{row}") or form.get(f"value{row}")), default=0
    )
    return render_template(
        "setup.html",
        form=form,
        faults=faults,
        seats=SEATS,
        games=GAMES,
        chip_rows=CHIP_ROWS[: max(chips, 6)],
        questions=QUESTIONS,
        choices=HOUSE_CHOICES,
        presets={words: asdict(PRESETS[name]) for name, words in PRESET_NAMES.items()},
        languages=LANGUAGES,
        currencies=dict.fromkeys(filter(None, (*CURRENCIES, settings.currency))),
        known_names=parts().known_names(),
    )


def _filled_in(settings: Settings) -> Form:
    fields: Fields = {name: getattr(settings, name) or "" for name in (*_AS_THEY_ARE, "hands_per_game")}
    fields |= {name: _typed(getattr(settings, name)) for name in _NEEDED + _OPTIONAL}
    fields |= {f"name{seat}": name for seat, name in settings.players.items()}
    for row, chip in enumerate(settings.chips):
        fields |= {f"colour{row}": chip.colour, f"value{row}": _typed(chip.value)}
    fields["game"] = (
        "rotation" if settings.rotation else "choice" if settings.dealers_choice else settings.game
    )
    fields["dealer_antes"] = "on" if settings.dealer_antes else ""
    form = Form({name: str(value) for name, value in (fields | asdict(settings.house_rules)).items()})
    form.setlist("rotation", settings.rotation or ("stud", "stud8", "razz"))
    return form


def _typed(amount: Decimal | None) -> str:
    """With no separator for thousands, which the other language would take for decimals."""
    return "" if amount is None else number(hundredths(amount), grouped=False)


def _table(form: Form) -> Fields:
    rules = {
        rule: next((value for value in values if str(value) == form[rule]), None)
        for rule, values in HOUSE_CHOICES.items()
    }
    return {name: form[name] for name in _AS_THEY_ARE} | {
        "dealer_seat": form["dealer_seat"] or None,
        "dealer_antes": bool(form.get("dealer_antes")),
        "house_rules": rules,
    }


def _players(form: Form, faults: Faults, before: Settings) -> Fields:
    players: dict[int, str] = {}
    for seat in SEATS:
        with faults.at(f"name{seat}"):
            if (text := form.get(f"name{seat}", "")).strip():
                players = seated(players, seat, text)
    resting = {before.players.get(seat) for seat in before.sitting_out}
    return {"players": players, "sitting_out": [seat for seat in players if players[seat] in resting]}


def _games(form: Form, faults: Faults, before: Settings) -> Fields:
    chosen = form["game"]
    if chosen != "rotation":
        choice = chosen == "choice"
        return {"game": before.game if choice else chosen, "dealers_choice": choice, "rotation": ()}
    games = form.getlist("rotation")
    hands = form.get("hands_per_game", "").strip() or "0"
    if not (len(hands) <= 3 and hands.isdecimal() and int(hands) <= 100):
        faults["hands_per_game"] = _("Type a number up to 100, or nothing.")
    if len(games) < 2:
        faults["rotation"] = _("Choose at least two games.")
    if set(games) == set(before.rotation) or "rotation" in faults:
        return {"hands_per_game": hands}
    return {
        "rotation": games,
        "game": games[0],
        "hands_per_game": hands,
        "hands_played": 0,
        "dealers_choice": False,
    }


def _amounts(form: Form, faults: Faults) -> Fields:
    amounts: Fields = {}
    for name in _NEEDED + _OPTIONAL:
        with faults.at(name):
            text = form.get(name, "")
            amounts[name] = units(parse_money(text)) if text.strip() or name in _NEEDED else None
    return amounts


def _chips(form: Form, faults: Faults) -> Fields:
    chips: list[Chip] = []
    for row in CHIP_ROWS:
        colour, value = form.get(f"colour{row}", ""), form.get(f"value{row}", "")
        with faults.at(f"value{row}"):
            if (colour + value).strip():
                chips.append(_chip(colour, value, chips))
    return {"chips": chips}


def _chip(colour: str, value: str, others: list[Chip]) -> Chip:
    if not colour.strip() or not value.strip() or not (amount := parse_money(value)):
        raise InputError(_("A chip needs a colour and a value above zero."))
    chip = Chip(colour=parse_name(colour), value=units(amount))
    if any(other.colour.casefold() == chip.colour.casefold() for other in others):
        raise InputError(_("That colour is listed twice."))
    return chip
