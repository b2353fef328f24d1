"""From the pots and the tabled hands to a ruling, naming no winner on a card that is in doubt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from controller.rules.answers import Pot
from controller.rules.betting import Betting
from controller.rules.cards import DECK, UNKNOWN, Card
from controller.rules.doubts import Guess, Place, candidates, weigh
from controller.rules.games import SEVENTH
from controller.rules.holding import LAST
from controller.rules.pots import Pots
from controller.rules.ruling import Award, PotRuling, Ruling
from controller.rules.showdown import Showdown

MIDDLE = 0


class Settlement:
    def __init__(self, pots: Pots) -> None:
        self.pots, self.felt = pots, pots.felt
        felt = self.felt
        self.tabled = [seat for seat in felt.live if felt.holdings[seat].is_tabled]
        self.waiting = [seat for seat in felt.live if seat not in self.tabled] if len(felt.live) > 1 else []
        self.doubts = weigh(self._unsure(), self._outcome) if len(self.tabled) > 1 else []

    def ruling(self) -> Ruling | None:
        felt = self.felt
        if felt.void or len(felt.players) < 2:
            return None
        announced = felt.end.ruling if felt.end else None
        decided = not (felt.end or self.waiting or self.doubts)
        if not decided and not felt.overrules:
            return announced
        showdown, returned = self._showdown({}), self.pots.returned
        pots: Sequence[PotRuling | Pot]
        if announced:
            showdown.hands = {hand.seat: hand for hand in announced.hands}
            pots, returned = announced.pots, announced.returned
        else:
            pots = [
                showdown.settle(pot.seats, _exactly(pot)) if decided or len(pot.seats) == 1 else pot
                for pot in self.pots.pots
            ]
        pots = [self._overruled(showdown, number, pot) for number, pot in enumerate(pots)]
        ruled = [pot for pot in pots if isinstance(pot, PotRuling)]
        return showdown.ruling(ruled, returned) if len(ruled) == len(pots) else None

    def best_so_far(self) -> Ruling | None:
        if not self.tabled or self.doubts or (len(self.tabled) == 1 and self._unsure()):
            return None
        showdown = self._showdown({})
        pots = [pot for pot in self.pots.pots if set(pot.seats) & set(self.tabled)]
        return showdown.ruling([showdown.settle(pot.seats, None) for pot in pots])

    def _overruled(self, showdown: Showdown, number: int, pot: PotRuling | Pot) -> PotRuling | Pot:
        for overrule in reversed(self.felt.overrules):
            if overrule.pot in (None, number):
                amount = pot.amount if isinstance(pot, PotRuling) else _exactly(pot)
                sides = (overrule.high, overrule.low)
                high, low = (Award(tuple(dict.fromkeys(seats))) if seats else None for seats in sides)
                return replace(showdown.divide(pot.seats, amount, high, low), overruled=overrule.reason)
        return pot

    def _showdown(self, guess: Guess) -> Showdown:
        felt = self.felt
        hands = {seat: felt.holdings[seat].own for seat in self.tabled}
        for (seat, place), card in guess.items():
            if seat != MIDDLE:
                hands[seat][place] = card
        return Showdown(felt.game, hands, felt.stakes.chip, guess.get((MIDDLE, LAST), felt.shared))

    def _outcome(self, guess: Guess) -> object:
        showdown = self._showdown(guess)
        pots = [showdown.settle(pot.seats, _exactly(pot)) for pot in self.pots.pots]
        return [(pot.shares, pot.amounts) for pot in pots]

    def _unsure(self) -> dict[Place, Sequence[Card]]:
        felt = self.felt
        holdings = {seat: felt.holdings[seat] for seat in self.tabled} | {MIDDLE: felt.middle}
        cards = {(seat, place): card for seat in self.tabled for place, card in enumerate(holdings[seat].own)}
        if felt.shared:
            cards[MIDDLE, LAST] = felt.shared
        if len({UNKNOWN, *cards.values()}) > len(cards) and not any(
            held.readings for held in holdings.values()
        ):
            return {}
        sure = Counter(
            [card for (seat, place), card in cards.items() if place not in holdings[seat].readings]
        )
        unsure: dict[Place, Sequence[Card]] = {}
        for (seat, place), card in cards.items():
            # Of two copies of a card, either may be the one that was misread.
            maybe = DECK if sure[card] > 1 else candidates(holdings[seat], place, card)
            if len(maybe) > 1 or card is UNKNOWN:
                unsure[seat, place] = [
                    card,
                    *[other for other in maybe if other != card and other not in sure],
                ]
        return unsure


def _exactly(pot: Pot) -> int | None:
    return pot.amount if pot.certainty == "exact" else None


def show_order(betting: Betting, pots: Sequence[Pot]) -> tuple[int, ...]:
    """Clockwise from the first to show, with the players of the last side pot before the others."""
    felt = betting.felt
    wagers = [
        action for action in betting.actions if action.verb in ("bet", "complete", "raise", "bet_or_raise")
    ]
    bettors = [action.seat for action in wagers if action.seat in felt.live or action.seat in felt.mucked]
    if bettors and (wagers[-1].street == SEVENTH or felt.house.shows_first == "last_bettor"):
        first = bettors[-1]
    elif felt.house.shows_first == "lowest_seat":
        first = min(felt.live, default=1)
    else:
        round = betting.round
        first = round.first or betting.boards[round.street].opener() or next(iter(felt.players), 1)
    seats = [seat for seat in felt.clockwise(first) if seat in felt.live]
    return tuple(sorted(seats, key=lambda seat: -sum(seat in pot.seats for pot in pots)))
