"""Players who bet legally, and not very well."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from controller.rules import (
    DECK,
    GAMES,
    PRESETS,
    Act,
    Card,
    Deal,
    DealSeventh,
    DealShared,
    End,
    Event,
    Fold,
    Game,
    Hand,
    HouseRules,
    Muck,
    Player,
    Show,
    Stakes,
    Start,
    judge,
)
from controller.rules.games import SEVENTH, SIXTH, STREETS, THIRD
from vision.simulator.script import Script


class Played(NamedTuple):
    script: Script
    events: tuple[Event, ...]
    """From Start to End, with every action and only the public cards."""


def played_hands(
    seed: int,
    games: Sequence[str],
    players: Sequence[Player],
    stakes: Stakes,
    house: HouseRules = PRESETS["home"],
) -> Iterator[Played]:
    """Hands without end. The deal passes round the table, and the game changes with each round."""
    chance = Random(seed)
    for number in count():
        rounds, first = divmod(number, len(players))
        order = (*players[first:], *players[:first])
        yield play(Start(GAMES[games[rounds % len(games)]], stakes, order, house), chance)


def play(start: Start, chance: Random, nobody_folds_before: int = THIRD) -> Played:
    return _Game(start, chance, nobody_folds_before).play()


class _Game:
    def __init__(self, start: Start, chance: Random, nobody_folds_before: int) -> None:
        self._hand, self._chance, self._nobody_folds_before = Hand([start]), chance, nobody_folds_before
        self._game = start.game
        self._deck = chance.sample(DECK, len(DECK))
        self._cards = {player.seat: [self._deck.pop(), self._deck.pop()] for player in start.players}
        self._shared: Card | None = None
        self._folds: dict[int, int] = {}

    def play(self) -> Played:
        hand = self._hand
        for street in STREETS:
            if len(hand.live) > 1:
                self._deal(street)
                self._bet(street)
        mucks = self._show_down() if len(hand.live) > 1 else ()
        hand.push(End(hand.ruling))
        cards = {seat: tuple(held) for seat, held in self._cards.items()}
        return Played(Script(self._game.name, cards, self._folds, mucks, self._shared), hand.events)

    def _deal(self, street: int) -> None:
        hand = self._hand
        if len(self._deck) < len(hand.live):
            self._shared = self._deck.pop()
            hand.push(DealShared(self._shared, by="camera"))
            return
        for seat in hand.live:
            self._cards[seat].append(self._deck.pop())
            if street < SEVENTH:
                hand.push(Deal(seat, street, self._cards[seat][-1], by="camera"))
        if street == SEVENTH:
            hand.push(DealSeventh(by="camera"))

    def _bet(self, street: int) -> None:
        hand = self._hand
        seat = hand.opener.seat if hand.opener else None
        while seat:
            options = {option.move: option for option in reversed(hand.options(seat))}
            liking = _liking(self._game, self._cards[seat]) + self._chance.gauss(0, 0.17)
            owes = hand.to_call(seat)
            if "bring_in" in options:
                hand.push(Act(seat, "bring_in", street))
            elif "bet" in options and liking > (0.8 if owes else 0.48):
                hand.push(Act(seat, "bet", street, big=options["bet"].big))
            elif (
                owes and street >= self._nobody_folds_before and liking < 0.04 * (len(hand.live) + street + 1)
            ):
                self._folds[seat] = street
                hand.push(Fold(seat, street, by="camera"))
            else:
                hand.push(Act(seat, "call", street))
            seat = hand.to_act

    def _show_down(self) -> tuple[int, ...]:
        """Returns who mucks: some of those who can see that they are beaten."""
        shown: dict[int, tuple[Card, ...]] = {}
        mucks = []
        for seat in self._hand.show_order:
            cards = self._cards[seat]
            with_this = {**shown, seat: tuple(cards)}
            beaten = shown and seat not in judge(self._game, with_this, shared=self._shared).shares
            if beaten and self._chance.random() < 0.3:
                mucks.append(seat)
                self._hand.push(Muck(seat, by="camera"))
            else:
                shown = with_this
                self._hand.push(Show(seat, (*cards[:2], *cards[SIXTH:]), by="camera"))
        return tuple(mucks)


def _liking(game: Game, cards: list[Card]) -> float:
    """Roughly 0 for rubbish and 1 for a hand to raise with."""
    ranks = Counter(card.rank for card in cards)
    matches = sum(held * (held - 1) // 2 for held in ranks.values())
    flush = max(Counter(card.suit for card in cards).values()) >= min(len(cards), 5)
    high = 0.3 * matches + 0.45 * flush + max(ranks) / 35 - 0.04 * (len(cards) - 3)
    low = 0.62 - 0.22 * (min(len(cards), 6) - 1 - sum(rank <= 8 or rank == 14 for rank in ranks))
    return max(high * game.high, low * game.low)
