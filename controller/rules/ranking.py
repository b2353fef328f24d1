"""How hands and boards compare.

A strength is a tuple, and the greater one wins: the category, then the ranks that play, the most
telling first. Fewer than five cards make no straight or flush, so boards are ranked the same way.
A set of ranks is an int with bit 2 for the deuce, and bit 14 or bit 1 for the ace.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from operator import neg
from typing import get_args

from controller.rules.cards import Card
from controller.rules.ruling import Category, Five

Strength = tuple[int, ...]

KING, ACE = 13, 14
CATEGORIES: tuple[Category, ...] = get_args(Category)
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)


def high_strength(cards: Sequence[Card]) -> Strength:
    """The best high hand in up to seven cards."""
    ones, twos, threes, fours = _copies(cards)
    strength = _sets(ones, twos, threes, fours)
    if ones.bit_count() < 5:
        return strength
    # With five different ranks among seven cards, there is no full house and no quads.
    if suited := _flush(cards):
        ranks = _copies(suited)[0]
        run = _straight(ranks)
        return (STRAIGHT_FLUSH, *run) if run else (FLUSH, *_highest(ranks, 5))
    run = _straight(ones)
    return (STRAIGHT, *run) if run else strength


def low_strength(cards: Sequence[Card], qualifier: int | None = None) -> Strength | None:
    """The best low in up to seven cards, negated so that the greater wins. None if it does not qualify."""
    # One of each rank from the bottom up, then second copies, and so on, until there are five.
    taken, room = [0, 0, 0, 0], 5
    for copy, ranks in enumerate(filter(None, _copies(cards))):
        ranks = (ranks | ranks >> ACE << 1) & ((2 << (qualifier or KING)) - 1)
        if qualifier and ranks.bit_count() < 5:
            return None
        while ranks.bit_count() > room:
            ranks ^= 1 << ranks.bit_length() - 1
        taken[copy] = ranks
        if not (room := room - ranks.bit_count()):
            break
    return tuple(map(neg, _sets(*taken)))


def best_high(cards: Sequence[Card]) -> Five:
    """The five cards that play for high."""
    return pick(high_strength(cards), cards)


def best_low(cards: Sequence[Card], qualifier: int | None = None) -> Five | None:
    """The five cards that play for low, or None if they do not qualify."""
    strength = low_strength(cards, qualifier)
    return pick(strength, cards) if strength else None


def pick(strength: Strength, cards: Sequence[Card]) -> Five:
    """The cards that give a hand this strength, high or low."""
    category, *wanted = map(abs, strength)
    # As text, cards of one rank sort by suit, so the highest suits are picked.
    spare = sorted(_flush(cards) if category in (FLUSH, STRAIGHT_FLUSH) else cards, reverse=True)
    ranks = [card.rank for card in spare]
    five = []
    for rank in wanted:
        place = ranks.index(ACE if rank == 1 else rank)
        ranks[place] = 0
        five.append(spare[place])
    return Five(CATEGORIES[category], tuple(five))


def ace_low(rank: int) -> int:
    return 1 if rank == ACE else rank


def _copies(cards: Sequence[Card]) -> tuple[int, int, int, int]:
    """The ranks held at least once, twice, three times and four times."""
    ones = twos = threes = fours = 0
    for card in cards:
        rank = 1 << card.rank
        if not ones & rank:
            ones |= rank
        elif not twos & rank:
            twos |= rank
        elif not threes & rank:
            threes |= rank
        else:
            fours |= rank
    return ones, twos, threes, fours


@cache
def _highest(ranks: int, count: int) -> tuple[int, ...]:
    found = []
    while ranks and count:
        rank = ranks.bit_length() - 1
        found.append(rank)
        ranks ^= 1 << rank
        count -= 1
    return tuple(found)


def _sets(ones: int, twos: int, threes: int, fours: int) -> Strength:
    """The best five by matching ranks alone."""
    if not twos:
        return (HIGH_CARD, *_highest(ones, 5))
    top = (fours or threes or twos).bit_length() - 1
    kickers, pairs = ones ^ 1 << top, twos ^ 1 << top
    if fours:
        return (QUADS, top, top, top, top, *_highest(kickers, 1))
    if not pairs:
        return (
            (TRIPS, top, top, top, *_highest(kickers, 2))
            if threes
            else (PAIR, top, top, *_highest(kickers, 3))
        )
    second = pairs.bit_length() - 1
    if threes:
        return (FULL_HOUSE, top, top, top, second, second)
    return (TWO_PAIR, top, top, second, second, *_highest(kickers ^ 1 << second, 1))


def _straight(ranks: int) -> range | None:
    ranks |= ranks >> ACE << 1
    tops = ranks & ranks << 1 & ranks << 2 & ranks << 3 & ranks << 4
    return range(top := tops.bit_length() - 1, top - 5, -1) if tops else None


def _flush(cards: Sequence[Card]) -> Sequence[Card]:
    counts = [0, 0, 0, 0]
    for card in cards:
        counts[card.suit] += 1
    return [card for card in cards if counts[card.suit] >= 5] if max(counts) >= 5 else ()
