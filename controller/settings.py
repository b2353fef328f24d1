"""The one settings model. A table file holds any part of it."""

import math
import re
import unicodedata
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from controller.errors import InputError
from controller.money import HUNDRED, MOST, hundredths
from controller.rules import HOUSE_CHOICES, PRESETS, HouseRules, Stakes
from controller.rules import SEATS as SEATS

LONGEST_NAME = 40

# A tablet curls apostrophes, and a pasted name brings invisible marks. Neither may make one person two.
_INVISIBLE = (0xAD, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), 0x2060, *range(0x2066, 0x206A), 0xFEFF)
_AS_TYPED = dict.fromkeys(_INVISIBLE, "") | {ord("’"): "'"}


def _word(text: object) -> object:
    return text.strip().lower() if isinstance(text, str) else text


def _game(text: object) -> object:
    if not isinstance(text, str):
        return text
    word = re.sub(r"[\s/_-]", "", text.lower())
    return "stud8" if word == "studhilo" else word


def _amount(text: object) -> object:
    if not isinstance(text, str):
        return text
    if re.fullmatch(r"\s*[1-9]\d{0,2}[.,]\d{3}\s*", text):
        raise ValueError(f"{text.strip()} could be thousands or decimals; leave the separator out")
    return "".join(text.split()).replace(",", ".")


def _tidy_name(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.translate(_AS_TYPED).split()))
    if not 0 < len(name) <= LONGEST_NAME:
        raise ValueError(f"a name has 1 to {LONGEST_NAME} characters")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise ValueError("a name cannot hold control characters")
    return name


Seat = Annotated[int, Field(ge=SEATS[0], le=SEATS[-1])]
Name = Annotated[str, AfterValidator(_tidy_name)]
Amount = Annotated[Decimal, Field(ge=0, le=MOST, decimal_places=2), BeforeValidator(_amount)]
"""Money as people write it, in kroner or dollars. All else counts hundredths."""
GameName = Annotated[Literal["stud", "stud8", "razz", "other"], BeforeValidator(_game)]
"""`other` is any game that Doorcard does not know: the prompts are off."""
Pixel = Annotated[float, Field(ge=-20_000, le=20_000)]
Polygon = Annotated[tuple[tuple[Pixel, Pixel], ...], Field(min_length=3, max_length=64)]
Zones = dict[Seat, Polygon]
Pin = Annotated[int, Field(ge=0, le=27)]
PinOrNone = Annotated[Pin | None, BeforeValidator(lambda pin: None if _word(pin) == "none" else pin)]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, fields: Any) -> Any:
        return {_word(key): value for key, value in fields.items()} if isinstance(fields, dict) else fields


class Chip(Section):
    colour: Name
    value: Annotated[Amount, Field(gt=0)]


class Pins(Section):
    """BCM numbers. The serial console (14, 15), I2C (2, 3) and the HAT pins (0, 1) stay free."""

    seats: Annotated[tuple[Pin, ...], Field(max_length=len(SEATS))] = (4, 17, 27, 22, 5, 6, 13, 19)
    small_bet: PinOrNone = 18
    big_bet: PinOrNone = 23
    split: PinOrNone = 24
    attention: PinOrNone = 25
    call_button: PinOrNone = 12
    raise_button: PinOrNone = 16
    fold_button: PinOrNone = 20
    undo_button: PinOrNone = 21

    @model_validator(mode="after")
    def _each_pin_once(self) -> Self:
        used = [*self.seats, *(pin for _, pin in self if isinstance(pin, int))]
        if twice := {pin for pin in used if used.count(pin) > 1}:
            raise ValueError(f"pin {min(twice)} is used twice")
        return self


class Settings(Section):
    game: GameName = "stud"
    rotation: Annotated[tuple[GameName, ...], Field(max_length=12)] = ()
    hands_per_game: Annotated[int, Field(ge=0, le=100)] = 0
    """How long each game of the rotation lasts. 0 is one round of the table."""
    hands_played: Annotated[int, Field(ge=0)] = 0
    """Of the rotation's present game. It is kept here so that a restart does not lose count."""
    dealers_choice: bool = False

    small_bet: Amount = Decimal(10)
    big_bet: Amount | None = None
    ante: Amount | None = None
    bring_in: Amount | None = None
    dealer_antes: bool = False
    chip: Amount | None = None
    chips: Annotated[tuple[Chip, ...], Field(max_length=12)] = ()
    buy_in: Amount = Decimal(200)
    house_rules: HouseRules = PRESETS["home"]

    players: dict[Seat, Name] = {}
    """With nobody seated, the cards tell who is dealt in."""
    sitting_out: tuple[Seat, ...] = ()
    dealer_seat: Seat | None = None
    """For a table where the deck stays with one person."""
    tablet_seat: Seat = 1

    language: Annotated[Literal["en", "nb"], BeforeValidator(_word)] = "en"
    currency: Annotated[str, Field(pattern="^([A-Z]{3})?$")] = ""
    """An ISO code such as NOK, or nothing for plain numbers."""

    camera: Annotated[str, Field(max_length=500)] = "auto"
    zones: Zones = {}
    frame: tuple[Annotated[int, Field(gt=0)], Annotated[int, Field(gt=0)]] | None = None
    """The width and height of the picture that the zones were drawn on."""

    gpio: bool = True
    pins: Pins = Pins()
    panel: Annotated[str, Field(max_length=500)] = "auto"
    """The seat panel's serial port, `auto` or `none`."""
    lights: dict[Seat, Seat] = {}
    """Which of the eight lights stands at a seat, where that is not the seat's own number."""
    buttons: dict[Seat, Seat] = {}
    """Likewise for the panel's buttons."""

    @field_validator("currency", mode="before")
    @classmethod
    def _capitals(cls, code: object) -> object:
        return code.strip().upper() if isinstance(code, str) else code

    @field_validator("house_rules", mode="before")
    @classmethod
    def _preset(cls, rules: object) -> object:
        if isinstance(rules, dict):
            rules = {_word(key): _word(value) for key, value in rules.items()}
            if unknown := rules.keys() - HOUSE_CHOICES.keys():
                raise ValueError(f"there is no house rule called {min(map(str, unknown))}")
        if not isinstance(rules, str):
            return rules
        if (name := rules.strip().lower()) not in PRESETS:
            raise ValueError(f"the presets are {', '.join(PRESETS)}")
        return PRESETS[name]

    @field_validator("rotation")
    @classmethod
    def _each_game_once(cls, games: tuple[GameName, ...]) -> tuple[GameName, ...]:
        return tuple(dict.fromkeys(games))

    @field_validator("players")
    @classmethod
    def _one_seat_each(cls, players: dict[int, str]) -> dict[int, str]:
        names = [name.casefold() for name in players.values()]
        if twice := [name for name in players.values() if names.count(name.casefold()) > 1]:
            raise ValueError(f"{twice[0]} has two seats; tell two people apart with an initial")
        return dict(sorted(players.items()))

    @model_validator(mode="after")
    def _stakes_make_sense(self) -> Self:
        _ = self.stakes
        return self

    @property
    def stakes(self) -> Stakes:
        """In hundredths, with what was left out filled in."""
        small = hundredths(self.small_bet)
        big, ante, bring_in, chip = (
            None if amount is None else hundredths(amount)
            for amount in (self.big_bet, self.ante, self.bring_in, self.chip)
        )
        values = [hundredths(chip.value) for chip in self.chips] or [HUNDRED]
        chip = chip or math.gcd(*values, small, big or 0, ante or 0, bring_in or 0)
        return Stakes.of(small, 2 * small if big is None else big, chip, ante, bring_in, self.dealer_antes)

    @property
    def seated(self) -> tuple[int, ...]:
        """The seats that expect cards."""
        return tuple(seat for seat in self.players if seat not in self.sitting_out)

    def after_hand(self, players: int) -> "Settings":
        """The settings for the next hand, which differ only in a rotation."""
        if self.game not in self.rotation:
            return self.changed(game=self.rotation[0], hands_played=0) if self.rotation else self
        if self.hands_played + 1 < (self.hands_per_game or players):
            return self.changed(hands_played=self.hands_played + 1)
        following = (self.rotation.index(self.game) + 1) % len(self.rotation)
        return self.changed(game=self.rotation[following], hands_played=0)

    def changed(self, **fields: object) -> "Settings":
        """A checked copy with these fields replaced."""
        try:
            return Settings.model_validate(
                {**dict(self), **{key.lower(): new for key, new in fields.items()}}
            )
        except ValidationError as error:
            raise InputError(first_fault(error)) from None


def first_fault(error: ValidationError) -> str:
    """One line that names the field and what is wrong with it."""
    fault = error.errors()[0]
    where = ".".join(str(part)[:LONGEST_NAME] for part in fault["loc"] if part != "[key]")
    why = "no such setting" if fault["type"] == "extra_forbidden" else fault["msg"]
    return f"{where}: {why.removeprefix('Value error, ')}".removeprefix(": ")
