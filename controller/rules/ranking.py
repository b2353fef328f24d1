"""How hands and boards compare.

A strength is a tuple, and the greater one wins: the category, then the ranks that play, the most
telling first. Fewer than five cards make no straight or flush, so boards are ranked the same way.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from controller.rules.cards import Card
from controller.rules.ruling import Category, Five

Strength = tuple[int, ...]

ACE = 14
CATEGORIES: tuple[Category, ...] = get_args(Category)
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)


def high_strength(cards: Sequence[Card]) -> Strength:
    """The best high hand in up to seven cards."""
    strength = _high(tuple(sorted([card.rank for card in cards])))
    if suited := _flush(cards):
        ranks = sorted([card.rank for card in suited], reverse=True)
        run = _straight(ranks)
        return max(strength, (STRAIGHT_FLUSH, *run) if run else (FLUSH, *ranks[:5]))
    return strength


def low_strength(cards: Sequence[Card], qualifier: int | None = None) -> Strength | None:
    """The best low in up to seven cards, negated so that the greater wins. None if it does not qualify."""
    strength = _low(tuple(sorted([card.rank for card in cards])))
    if qualifier and (strength[0] or -strength[1] > qualifier or len(cards) < 5):
        return None
    return strength


def best_high(cards: Sequence[Card]) -> Five:
    """The five cards that play for high."""
    strength = high_strength(cards)
    return _pick(strength, _flush(cards) if strength[0] in (FLUSH, STRAIGHT_FLUSH) else cards)


def best_low(cards: Sequence[Card], qualifier: int | None = None) -> Five | None:
    """The five cards that play for low, or None if they do not qualify."""
    strength = low_strength(cards, qualifier)
    return _pick(tuple(-part for part in strength), cards) if strength else None


def ace_low(rank: int) -> int:
    return 1 if rank == ACE else rank


def _flush(cards: Sequence[Card]) -> Sequence[Card]:
    suits = sorted([card.suit for card in cards])
    # Five of a suit among seven sorted cards always cover the middle one.
    if len(suits) < 5 or suits.count(suit := suits[3]) < 5:
        return ()
    return [card for card in cards if card.suit == suit]


@lru_cache(maxsize=8192)
def _high(ranks: tuple[int, ...]) -> Strength:
    run = _straight(ranks)
    return max(_sets(ranks), (STRAIGHT, *run) if run else ())


@lru_cache(maxsize=8192)
def _low(ranks: tuple[int, ...]) -> Strength:
    lows = sorted(map(ace_low, ranks))
    # One of each rank from the bottom up, then second copies, and so on.
    preferred = sorted((place - lows.index(rank), rank) for place, rank in enumerate(lows))
    return tuple([-part for part in _sets([rank for _, rank in preferred[:5]])])


def _straight(ranks: Sequence[int]) -> range | None:
    held = 0
    for rank in ranks:
        held |= 1 << rank
    held |= held >> ACE << 1
    bottoms = held & held >> 1 & held >> 2 & held >> 3 & held >> 4
    bottom = bottoms.bit_length() - 1
    return range(bottom + 4, bottom - 1, -1) if bottoms else None


def _sets(ranks: Sequence[int]) -> Strength:
    """The best five by matching ranks alone."""
    (most, first), (next_most, second) = sorted(
        [(0, 0), *[(ranks.count(rank), rank) for rank in set(ranks)]], reverse=True
    )[:2]
    if most >= 4:
        category, made = QUADS, [first] * 4
    elif most == 3:
        category, made = (FULL_HOUSE, [first] * 3 + [second] * 2) if next_most > 1 else (TRIPS, [first] * 3)
    elif most == 2:
        category, made = (TWO_PAIR, [first] * 2 + [second] * 2) if next_most > 1 else (PAIR, [first] * 2)
    else:
        category, made = HIGH_CARD, []
    kickers = sorted([rank for rank in ranks if rank not in made], reverse=True)
    return (category, *made, *kickers)[:6]


def _pick(strength: Strength, cards: Sequence[Card]) -> Five:
    spare = sorted(cards, key=lambda card: -card.suit)
    ranks = [card.rank for card in spare]
    five = []
    for rank in strength[1:]:
        place = ranks.index(ACE if rank == 1 else rank)
        ranks[place] = 0
        five.append(spare[place])
    return Five(CATEGORIES[strength[0]], tuple(five))
