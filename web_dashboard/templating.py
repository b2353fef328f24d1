"""What every template may use, inside Flask or not."""

from functools import cache

from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader
from markupsafe import Markup

from web_dashboard import cards, money, wording
from web_dashboard.language import catalogue, language
from web_dashboard.showdown import side_by_side

_TEMPLATES = PackageLoader("web_dashboard")


def environment(loader: BaseLoader) -> Environment:
    """For a page that is made outside a request. It finds the dashboard's templates too."""
    return equip(Environment(loader=ChoiceLoader([loader, _TEMPLATES]), autoescape=True))


def equip(jinja: Environment) -> Environment:
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.add_extension("jinja2.ext.i18n")
    jinja.install_gettext_callables(  # type: ignore[attr-defined]  # The extension adds it.
        gettext=lambda *message: catalogue().gettext(*message),
        ngettext=lambda *message: catalogue().ngettext(*message),
        pgettext=lambda *message: catalogue().pgettext(*message),
        newstyle=True,
    )
    jinja.filters.update(money=money.money, number=money.number, suits=cards.suits)
    jinja.globals.update({name: getattr(wording, name) for name in wording.__all__})
    jinja.globals.update(
        card=cards.card, key=cards.key, deck=_deck, language=language, side_by_side=side_by_side
    )
    return jinja


@cache
def _deck() -> Markup:
    return Markup(Environment(loader=_TEMPLATES).get_template("deck.svg").render())
