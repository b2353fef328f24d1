"""Cards in HTML. The art is in `templates/deck.svg`, which a page holds once, and uses no font."""

from markupsafe import Markup, escape

from controller.rules import DECK, UNKNOWN, Card
from controller.rules.cards import SYMBOLS
from web_dashboard.language import _
from web_dashboard.wording.names import card_name, suit_name

_FACES = {card: f"face{place}" for place, card in enumerate(DECK)} | {UNKNOWN: "unknown", None: "back"}


def card(card: Card | None, extra_class: str = "") -> Markup:
    """One card. None is face down."""
    return Markup(
        '<svg class="card {}" viewBox="0 0 100 140" role="img" aria-label="{}"><use href="#{}"/></svg>'
    ).format(extra_class, card_name(card) if card else _("face down"), _FACES[card])


def suits(words: str) -> Markup:
    """A sentence with its suit signs drawn, since a tablet's font may lack them or make them emoji."""
    text = escape(words)
    for suit, symbol in enumerate(SYMBOLS):
        if symbol in text:
            drawn = '<svg class="suit suit{0}" role="img" aria-label="{1}"><use href="#suit{0}"/></svg>'
            text = text.replace(symbol, Markup(drawn).format(suit, suit_name(suit)))
    return text
