"""What the up cards decide: who brings in or opens, who may bet big, and whether the deck will last."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from controller.rules.answers import ShortDeck
from controller.rules.cards import DECK, UNKNOWN, Card
from controller.rules.doubts import Guess, Place, candidates, weigh
from controller.rules.felt import Felt
from controller.rules.games import FOURTH, SIXTH, THIRD
from controller.rules.holding import DOOR, UP_CARDS
from controller.rules.ranking import Strength, ace_low, high_strength, low_strength

BURNS_BEFORE_SEVENTH = 3


class Boards:
    """The boards of the seats that began a street, in the order dealt."""

    def __init__(self, felt: Felt, seats: Sequence[int], street: int) -> None:
        self.felt, self.street = felt, street
        size = UP_CARDS[street]
        self.up: dict[int, list[Card]] = {}
        self.unsure: dict[Place, Sequence[Card]] = {}
        self.dealt = bool(seats)
        for seat in seats:
            holding = felt.holdings[seat]
            cards = self.up[seat] = holding.up[:size]
            self.dealt &= len(cards) == size
            if holding.readings or UNKNOWN in cards:
                self._note_unsure(seat)

    def _note_unsure(self, seat: int) -> None:
        suits_count = self.street == THIRD or self.felt.house.equal_boards == "suit"
        for place, card in enumerate(self.up[seat], start=DOOR):
            cards = candidates(self.felt.holdings[seat], place, card)
            if not suits_count:
                cards = tuple({card.rank: card for card in cards}.values())
            self.up[seat][place - DOOR] = cards[0]
            if len(cards) > 1:
                self.unsure[seat, place] = cards

    def opener(self) -> int | None:
        """The seat that the cards pick, whether or not it has chips. None if they do not say."""
        if self.street == THIRD and self.felt.brings_in in self.up:
            return self.felt.brings_in
        # A hand history is given the benefit of any unknown card.
        if not self.dealt or (self.unsure and (self.felt.strict or self.opener_doubts())):
            return None
        return self._best({})

    def opener_doubts(self) -> list[Place]:
        return weigh(self.unsure, self._best) if self.dealt else []

    def big_bet_seats(self) -> tuple[int, ...]:
        """Who may choose the big bet. A board that may be a pair counts as one."""
        if self.street != FOURTH or (rule := self.felt.house.open_pair(self.felt.game)) == "nobody":
            return ()
        pairs = tuple(seat for seat in self.up if True in self._paired(seat))
        return tuple(self.up) if pairs and rule == "anyone" else pairs

    def limit_doubts(self) -> list[Place]:
        if not self.dealt or not self.big_bet_seats():
            return []
        paired = {seat: self._paired(seat) for seat in self.up}
        if self.felt.house.open_pair(self.felt.game) == "anyone" and {True} in paired.values():
            return []
        return [place for place in self.unsure if len(paired[place[0]]) > 1]

    def _paired(self, seat: int) -> set[bool]:
        if len(self.up[seat]) < 2:
            return {True, False}
        door, fourth = self.up[seat]
        if not self.unsure:
            return {door.rank == fourth.rank}
        readings = product(self.unsure.get((seat, DOOR), [door]), self.unsure.get((seat, DOOR + 1), [fourth]))
        return {first.rank == second.rank for first, second in readings}

    def _best(self, guess: Guess) -> int:
        boards = {seat: list(cards) for seat, cards in self.up.items()} if guess else self.up
        for (seat, place), card in guess.items():
            boards[seat][place - DOOR] = card
        high, by_suit = self.felt.game.high, self.felt.house.equal_boards == "suit"
        claims = [_claim(high, by_suit, *cards) for cards in boards.values()]
        # Of equal boards, this finds the first dealt to.
        return list(boards)[claims.index(max(claims))]


@lru_cache(maxsize=8192)
def _claim(high: bool, by_suit: bool, *board: Card) -> Strength:
    """The board with the greatest claim starts the street: the worst door card, and later the best."""
    if len(board) == 1:
        (door,) = board
        return (-door.rank, -door.suit) if high else (ace_low(door.rank), door.suit)
    strength = high_strength(board) if high else low_strength(board) or ()
    if not by_suit:
        return strength
    if high:
        return (*strength, max((card.rank, card.suit) for card in board)[1])
    return (*strength, -max((ace_low(card.rank), card.suit) for card in board)[1])


def short_deck(felt: Felt) -> ShortDeck | None:
    """On sixth street: what must be done if everyone who is live stays for seventh."""
    if felt.street != SIXTH or felt.latest != SIXTH or len(felt.live) < 2:
        return None
    # Hole cards make no event at a live table, and a seat that is dealt in has had three.
    left = len(DECK) - felt.set_aside - sum(max(held.street, THIRD) for held in felt.holdings.values())
    shared = left < len(felt.live)
    needed = 1 + (1 if shared else len(felt.live))
    shuffle_burns = left - BURNS_BEFORE_SEVENTH < needed
    return ShortDeck(left, shared, shuffle_burns) if shared or shuffle_burns else None
