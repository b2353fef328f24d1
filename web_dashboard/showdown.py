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
    """Those that win come last, so that they lie on top."""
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
    cards, words = _laid_out(hand, low_first=bool(lows and not highs)) if hand else ([], [])
    if high or low:
        cards.sort(key=lambda card: card in high + low)
    return Shown(
        seat,
        tuple(Marked(card, card in high, card in low, card in deciding) for card in cards),
        tuple(words),
        high=bool(highs),
        low=bool(lows),
        wins=seat in ruling.winners,
        push=_push(ruling, seat),
    )


def _laid_out(hand: Tabled, *, low_first: bool) -> tuple[list[Card], list[str]]:
    """The cards, the most telling first, and what they make."""
    made = [(hand.high.cards, sentence(high_words(hand.high)))] if hand.high else []
    if hand.low:
        made.insert(0 if low_first else 1, (hand.low.cards, low_words(hand.low)))
    playing = dict.fromkeys(card for cards, _ in made for card in cards)
    return [*playing, *(card for card in hand.cards if card not in playing)], [words for _, words in made]


def _five(awards: list[Award], seat: int) -> tuple[Card, ...]:
    return next((award.fives[seat].cards for award in awards if seat in award.fives), ())


def _push(ruling: Ruling, seat: int) -> str:
    if ruling.amounts and seat in ruling.amounts:
        return money(ruling.amounts[seat])
    return sentence(share_words(ruling.shares[seat])) if seat in ruling.shares else ""
