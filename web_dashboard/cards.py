"""Cards in HTML. The art is in `templates/deck.svg`, which a page holds once, and uses no font."""

import re

from markupsafe import Markup, escape

from controller.rules import DECK, UNKNOWN, Card
from controller.rules.cards import SYMBOLS
from web_dashboard.language import _
from web_dashboard.wording.names import card_name, suit_name

_CARD_OR_LOW = re.compile(rf"[0-9JQKA]*[{SYMBOLS}]|[0-9JQKA]+(?:-[0-9JQKA]+){{4}}")
_FACES = {card: f"face{place}" for place, card in enumerate(DECK)} | {UNKNOWN: "unknown", None: "back"}


def card(card: Card | None, extra_class: str = "") -> Markup:
    """One card. None is face down."""
    return Markup(
        '<svg class="card {}" viewBox="0 0 100 140" role="img" aria-label="{}"><use href="#{}"/></svg>'
    ).format(extra_class, card_name(card) if card else _("face down"), _FACES[card])


def key(card: Card) -> Markup:
    """Just a card's rank and suit, as large as a small button allows."""
    return Markup(
        '<svg class="key suit{suit}" viewBox="2 2 64 50" role="img" aria-label="{name}">'
        '<use href="#rank{rank}"/><use href="#suit{suit}" x="35" y="14" width="26" height="26"/></svg>'
    ).format(name=card_name(card), rank=card.rank - DECK[0].rank, suit=card.suit)


def suits(words: str) -> Markup:
    """A sentence with its suit signs drawn, since a tablet's font may lack them or make them emoji."""
    return Markup(_CARD_OR_LOW.sub(_drawn, escape(words)))


def _drawn(found: re.Match[str]) -> str:
    text = found[0]
    if text[-1] in SYMBOLS:
        suit = SYMBOLS.index(text[-1])
        sign = f'<svg class="suit suit{suit}" aria-hidden="true"><use href="#suit{suit}"/></svg>'
        text = f'{text[:-1]}{sign}<span class="unseen"> {suit_name(suit)}</span>'
    return f'<span class="whole">{text}</span>'
