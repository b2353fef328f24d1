"""The language and currency of whatever is being worded, inside a request or not.

Catalogues are the `LANGUAGE.po` files in this package. They are read as they are, with no compile step.
"""

import gettext
import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from babel import Locale
from babel.messages import mofile, pofile

from controller.settings import Settings

LANGUAGES = {"en": "English", "nb": "Norsk bokmål"}

_PLAIN = ("en", "")
_voice = ContextVar("voice", default=_PLAIN)


def speak(settings: Settings) -> None:
    """From now on, this thread uses the table's language and currency."""
    _voice.set((settings.language, settings.currency))


def fall_silent() -> None:
    """Back to English and plain numbers, so that nothing said later depends on what the thread last did."""
    _voice.set(_PLAIN)


@contextmanager
def speaking(settings: Settings) -> Iterator[None]:
    before = _voice.get()
    speak(settings)
    try:
        yield
    finally:
        _voice.set(before)


def language() -> str:
    return _voice.get()[0]


def currency() -> str:
    return _voice.get()[1]


def locale() -> Locale:
    return Locale(language())


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    chain = gettext.NullTranslations()
    for path in sorted(Path(__file__).parent.rglob(f"{language}.po")):
        compiled = io.BytesIO()
        with path.open("rb") as source:
            mofile.write_mo(compiled, pofile.read_po(source, language))
        compiled.seek(0)
        chain.add_fallback(gettext.GNUTranslations(compiled))
    return chain


def catalogue() -> gettext.NullTranslations:
    return _catalogue(language())


def _(message: str, /, **values: object) -> str:
    text = catalogue().gettext(message)
    return text % values if values else text


def ngettext(one: str, many: str, num: int, /, **values: object) -> str:
    return catalogue().ngettext(one, many, num) % {"num": num, **values}


def pgettext(context: str, message: str, /, **values: object) -> str:
    text = catalogue().pgettext(context, message)
    return text % values if values else text


def N_(message: str) -> str:  # noqa: N802 (gettext's name)
    """Marks a message in a table, to be translated with `_` when it is used."""
    return message


def listed(words: Iterable[str]) -> str:
    """Kari, Ola and Per."""
    *most, last = [*words] or [""]
    return _("%(most)s and %(last)s", most=", ".join(most), last=last) if most else last


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
