"""Reads what people type into forms, and says what is wrong with it in their language."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pydantic import TypeAdapter, ValidationError

from controller.errors import InputError
from controller.settings import LONGEST_NAME, Name, Settings
from web_dashboard.language import _, sentence

_NAME = TypeAdapter(Name)


class Faults(dict[str, str]):
    """What is wrong with a form, by field, so that all of it can be shown at once."""

    @contextmanager
    def at(self, field: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self[field] = sentence(_(str(error)))


def parse_name(text: str) -> str:
    try:
        return _NAME.validate_python(text)
    except ValidationError:
        raise InputError(_("A name has 1 to %(most)s ordinary characters.", most=LONGEST_NAME)) from None


def seated(players: Mapping[int, str], seat: int, text: str) -> dict[int, str]:
    """The players, with one more."""
    name = parse_name(text)
    try:
        return Settings(players={**players, seat: name}).players
    except ValidationError:
        raise InputError(
            _("%(name)s already has a seat. Add an initial to tell two apart.", name=name)
        ) from None


def without(seat: int, settings: Settings) -> dict[str, object]:
    """The settings that change when a seat is left."""
    return {
        "players": {other: name for other, name in settings.players.items() if other != seat},
        "sitting_out": tuple(other for other in settings.sitting_out if other != seat),
    }
