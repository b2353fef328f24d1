"""Payouts worked out the slow way, sharing no code with the rules."""

from collections import Counter
from itertools import combinations


def high(five):
    counts = Counter(card.rank for card in five)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if ranks == [14, 5, 4, 3, 2]:
        ranks = [5, 4, 3, 2, 1]
    straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    flush = len({card.suit for card in five}) == 1
    shape = sorted(counts.values(), reverse=True)
    return [5] if straight and flush else [3, 1, 3] if flush else [3, 1, 2] if straight else shape, ranks


def low(five):
    counts = Counter(card.rank % 14 or 1 for card in five)
    return sorted(counts.values(), reverse=True), sorted(counts, key=lambda r: (counts[r], r), reverse=True)


def net(hand):
    """Walks up the contributions one unit at a time, and judges each run of units with the same players."""
    stakes = hand.stakes
    stacks = {player.seat: player.stack for player in hand.players}
    paid = dict(hand.antes)
    for (_, seat), total in {(action.street, action.seat): action.total for action in hand.actions}.items():
        paid[seat] += total
    dead = hand.antes if stakes.dealer_antes else dict.fromkeys(paid, 0)
    staked = {seat: paid[seat] - dead[seat] for seat in paid}
    gains = {seat: -amount for seat, amount in paid.items()}
    pots = Counter({frozenset(paid): sum(dead.values())})
    for unit in range(1, max(staked.values()) + 1):
        payers = [seat for seat in staked if staked[seat] >= unit]
        if len(payers) == 1:
            gains[payers[0]] += 1
        else:
            pots[frozenset(seat for seat in paid if seat in payers or paid[seat] < stacks[seat])] += len(
                payers
            )
    leavers = [event.seat for event in hand.standing.values() if event.kind in ("fold", "muck")]
    for seats, amount in pots.items():
        left = [seat for seat in seats if seat not in leavers] or [max(seats, key=leavers.index)]
        for seat, won in _divide(hand, left, amount).items():
            gains[seat] += won
    return gains


def _divide(hand, seats, amount):
    if len(seats) == 1:
        return {seats[0]: amount}
    fives = {seat: list(combinations([*hand.cards(seat), *filter(None, [hand.shared])], 5)) for seat in seats}
    highs = {seat: max(map(high, fives[seat])) for seat in seats}
    lows = {seat: min(map(low, fives[seat])) for seat in seats}
    if hand.game.name == "stud8":
        lows = {seat: best for seat, best in lows.items() if best[0] == [1] * 5 and best[1][0] <= 8}
    sides = []
    if hand.game.name != "razz":
        winners = [seat for seat in highs if highs[seat] == max(highs.values())]
        sides.append(
            sorted(winners, key=lambda s: max((c.rank, c.suit) for c in hand.cards(s)), reverse=True)
        )
    if hand.game.name != "stud" and lows:
        winners = [seat for seat in lows if lows[seat] == min(lows.values())]
        sides.append(sorted(winners, key=lambda s: min((c.rank % 14 or 1, c.suit) for c in hand.cards(s))))
    won = Counter()
    for chip in range(amount // hand.stakes.chip):
        side = sides[chip % len(sides)]
        won[side[chip // len(sides) % len(side)]] += hand.stakes.chip
    return won
