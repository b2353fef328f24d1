"""From the pots and the tabled hands to a ruling, naming no winner on a card that is in doubt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from controller.rules.answers import Pot
from controller.rules.betting import Betting
from controller.rules.cards import DECK, UNKNOWN, Card
from controller.rules.doubts import Guess, Place, candidates, weigh
from controller.rules.events import Overrule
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
        if not felt.overrules and (felt.end or self.waiting or self.doubts):
            return announced
        showdown = self._showdown({})
        judged: Sequence[PotRuling | Pot] = self.pots.pots
        if announced:
            showdown.hands, judged = {hand.seat: hand for hand in announced.hands}, announced.pots
        elif not (felt.end or self.waiting or self.doubts):
            judged = [showdown.settle(pot.seats, _exactly(pot)) for pot in self.pots.pots]
        pots = [self._final(showdown, number, pot) for number, pot in enumerate(judged)]
        if None in pots:
            return None
        return showdown.ruling(
            [pot for pot in pots if pot], announced.returned if announced else self.pots.returned
        )

    def best_so_far(self) -> Ruling | None:
        if not self.tabled or self.doubts or (len(self.tabled) == 1 and self._unsure()):
            return None
        showdown = self._showdown({})
        pots = [pot for pot in self.pots.pots if set(pot.seats) & set(self.tabled)]
        return showdown.ruling([showdown.settle(pot.seats, None) for pot in pots])

    def _final(self, showdown: Showdown, number: int, pot: PotRuling | Pot) -> PotRuling | None:
        amount = pot.amount if isinstance(pot, PotRuling) else _exactly(pot)
        if overrules := [overrule for overrule in self.felt.overrules if overrule.pot in (None, number)]:
            return showdown.divide(_overruled(overrules[-1], pot.seats, amount))
        if isinstance(pot, PotRuling):
            return pot
        return showdown.settle(pot.seats, amount) if len(pot.seats) == 1 else None

    def _showdown(self, guess: Guess) -> Showdown:
        felt = self.felt
        hands = {
            seat: [guess.get((seat, place), card) for place, card in enumerate(felt.holdings[seat].own)]
            for seat in self.tabled
        }
        shared = felt.shared and guess.get((MIDDLE, LAST), felt.shared)
        return Showdown(felt.game, hands, felt.stakes.chip, shared)

    def _outcome(self, guess: Guess) -> object:
        showdown = self._showdown(guess)
        pots = [showdown.settle(pot.seats, _exactly(pot)) for pot in self.pots.pots]
        return [(pot.shares, pot.amounts) for pot in pots]

    def _unsure(self) -> dict[Place, Sequence[Card]]:
        felt = self.felt
        places = {
            (seat, at): felt.holdings[seat]
            for seat in self.tabled
            for at in range(len(felt.holdings[seat].own))
        }
        if felt.shared:
            places[MIDDLE, LAST] = felt.middle
        cards = {place: holding.cards[place[1]] for place, holding in places.items()}
        sure = Counter([card for place, card in cards.items() if place[1] not in places[place].readings])
        unsure: dict[Place, Sequence[Card]] = {}
        for place, card in cards.items():
            # Of two copies of a card, either may be the one that was misread.
            maybe = (
                DECK if sure[card] > 1 and card is not UNKNOWN else candidates(places[place], place[1], card)
            )
            if len(maybe) > 1 or card is UNKNOWN:
                unsure[place] = [card, *[other for other in maybe if other != card and other not in sure]]
        return unsure


def _exactly(pot: Pot) -> int | None:
    return pot.amount if pot.certainty == "exact" else None


def _overruled(overrule: Overrule, seats: tuple[int, ...], amount: int | None) -> PotRuling:
    high, low = (
        Award(tuple(dict.fromkeys(side))) if side else None for side in (overrule.high, overrule.low)
    )
    return PotRuling(amount, seats, {}, None, high, low, overruled=overrule.reason)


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
