"""A ruling laid out as hands side by side, with the cards that win marked."""

from dataclasses import dataclass

from controller.rules import Award, Card, Ruling, Tabled
from web_dashboard.language import sentence
from web_dashboard.money import money
from web_dashboard.wording import high_words, low_words, share_words


@dataclass(frozen=True)
class Marked:
    card: Card
    high: bool
    low: bool
    decides: bool


@dataclass(frozen=True)
class Shown:
    seat: int
    cards: tuple[Marked, ...] = ()
    """The winning five first."""
    words: tuple[str, ...] = ()
    high: bool = False
    low: bool = False
    wins: bool = False
    push: str = ""
    """The amount or share, if one figure says it."""


def side_by_side(ruling: Ruling) -> dict[int, Shown]:
    """By seat: each tabled hand, and each winner who showed none."""
    tabled = {hand.seat: hand for hand in ruling.hands}
    return {seat: _shown(ruling, seat, tabled.get(seat)) for seat in sorted({*tabled, *ruling.winners})}


def _shown(ruling: Ruling, seat: int, hand: Tabled | None) -> Shown:
    highs = [pot.high for pot in ruling.pots if pot.high and seat in pot.high.winners]
    lows = [pot.low for pot in ruling.pots if pot.low and seat in pot.low.winners]
    high, low = _five(highs, seat), _five(lows, seat)
    deciding = {award.decider.card for award in highs + lows if award.decider}
    cards = dict.fromkeys((*high, *low, *hand.cards)) if hand else {}
    words = [sentence(high_words(hand.high))] if hand and hand.high else []
    words += [low_words(hand.low)] if hand and hand.low else []
    return Shown(
        seat,
        tuple(Marked(card, card in high, card in low, card in deciding) for card in cards),
        tuple(words),
        high=bool(highs),
        low=bool(lows),
        wins=seat in ruling.winners,
        push=_push(ruling, seat),
    )


def _five(awards: list[Award], seat: int) -> tuple[Card, ...]:
    return next((award.fives[seat].cards for award in awards if seat in award.fives), ())


def _push(ruling: Ruling, seat: int) -> str:
    if ruling.amounts and seat in ruling.amounts:
        return money(ruling.amounts[seat])
    return sentence(share_words(ruling.shares[seat])) if seat in ruling.shares else ""
