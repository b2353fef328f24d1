"""A hand of stud, as a pure fold over its events."""

from __future__ import annotations

from functools import cached_property

from controller.rules.answers import Action, Doubt, Opener, Option, Pot, Problem, Stake
from controller.rules.betting import Betting
from controller.rules.cards import UNKNOWN
from controller.rules.doubts import Place
from controller.rules.events import Event
from controller.rules.games import SEVENTH, SIXTH, THIRD
from controller.rules.pots import Pots
from controller.rules.record import Record
from controller.rules.ruling import Ruling
from controller.rules.settlement import Settlement, show_order


class Hand(Record):
    """Push whatever is seen or said, in whatever order it comes, and ask.

    No event after the first is refused: what makes no sense is listed in `problems`.
    """

    def push(self, event: Event) -> None:
        super().push(event)
        for worked_out in ("_betting", "_pots", "_settlement", "ruling", "doubts"):
            self.__dict__.pop(worked_out, None)

    @cached_property
    def _betting(self) -> Betting:
        return Betting(self._felt)

    @cached_property
    def _pots(self) -> Pots:
        return Pots(self._betting)

    @cached_property
    def _settlement(self) -> Settlement:
        return Settlement(self._pots)

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Earliest first. They may name folded cards. A strict hand's betting is not read past its first."""
        felt = self._felt
        problems = sorted([*felt.problems, *self._betting.problems], key=lambda problem: problem.event)
        problems = [*(problems[:1] if felt.strict else problems), *felt.duplicates()]
        problems += [
            Problem(index, "no_such_event")
            for index, undo in self._undos.items()
            if not 0 < undo.target < index
        ]
        return tuple(sorted(problems, key=lambda problem: problem.event))

    @property
    def street(self) -> int:
        """The last street that every live seat has been dealt; 0 until third street is."""
        street = self._felt.street
        return max(street, self._betting.round.street) if street == SIXTH else street

    @cached_property
    def doubts(self) -> tuple[Doubt, ...]:
        """The unsure cards of live seats that would change the opener, the limit or a winner."""
        found: dict[Place, Stake] = {}
        if self.ruling is None and not self.ended and not self._settlement.waiting:
            found = dict.fromkeys(self._settlement.doubts, "winner")
        elif self._is_betting and not self._betting.is_over:
            round = self._betting.round
            boards = self._betting.boards[round.street]
            found |= dict.fromkeys(boards.limit_doubts() if round.size < self.stakes.big_bet else (), "limit")
            found |= dict.fromkeys(() if round.first else boards.opener_doubts(), "opener")
        return tuple(
            self._doubt(*place, stake) for place, stake in found.items() if place[0] in (0, *self.live)
        )

    def _doubt(self, seat: int, place: int, changes: Stake) -> Doubt:
        card = self.cards(seat)[place] if seat else self.shared
        readings = (card, *self.readings(seat or None, place))
        return Doubt(seat or None, place, tuple(c for c in readings if c and c is not UNKNOWN), changes)

    # The betting

    @property
    def betting_street(self) -> int:
        """The street that an action made now belongs to: the last one begun."""
        return self._betting.round.street

    @property
    def _is_betting(self) -> bool:
        return self.street == self.betting_street and len(self.live) > 1 and not (self.ended or self.void)

    @property
    def opener(self) -> Opener | None:
        """Who brings in or opens. None during a deal, in a run-out, and when a card leaves it in doubt."""
        round = self._betting.round
        if self.street != round.street or not round.first or self._betting.shown_early:
            return None
        door = None
        if round.street == THIRD and round.first == round.forced and round.first in self.live:
            door = self.boards[round.first][0]
        return Opener(round.first, None if door is UNKNOWN or self.readings(round.first, THIRD - 1) else door)

    @property
    def limit(self) -> int:
        """This street's bet: the small one while an open pair allows either."""
        round = self._betting.round
        return round.size if round.street == self.street else self.stakes.limit(self.street)

    @property
    def big_bet_seats(self) -> tuple[int, ...]:
        """Who may still choose the big bet on an open pair."""
        round = self._betting.round
        if not self._is_betting or round.turn is None or round.size == self.stakes.big_bet:
            return ()
        return tuple(seat for seat in round.big_bet_seats if seat in round.with_chips)

    @property
    def tracked(self) -> bool:
        """Whether any action other than a fold is known."""
        return self._betting.tracked

    @property
    def to_act(self) -> int | None:
        """None while it is not known, and once the round is over."""
        round = self._betting.round
        known = self.tracked and self._is_betting and (round.first or round.actions)
        return (
            round.turn
            if known and round.turn in self.live and round.turn not in self._betting.may_owe
            else None
        )

    @property
    def round_over(self) -> bool:
        """The actions entered have finished this street's betting."""
        return self.tracked and self._is_betting and self._betting.round.turn is None

    @property
    def opens_seventh(self) -> int | None:
        """Once sixth street's betting is over, who is next: the last card changes no board."""
        if not self.round_over or self.street != SIXTH or self.run_out:
            return None
        return self._betting.next_round().first

    @property
    def either_street(self) -> bool:
        """The next bet may be a raise on sixth street, or a bet on a seventh that came unseen."""
        round = self._betting.round
        unseen = round.street == SIXTH and not self._felt.strict
        return unseen and round.top > 0 and round.turn is not None and self._betting.implied

    @property
    def _top_is_known(self) -> bool:
        return self.tracked and not (self.either_street or self._betting.marked_this_round)

    def to_call(self, seat: int) -> int | None:
        """What a seat must add to stay in, when that is known."""
        round = self._betting.round
        if not self._top_is_known or seat not in round.in_hand:
            return None
        return max(round.call_total(seat) - round.wagers[seat], 0)

    @property
    def raises_left(self) -> int | None:
        """None when there is no cap, or it is not known."""
        return self._betting.round.raises_left if self._top_is_known else None

    def options(self, seat: int) -> tuple[Option, ...]:
        """What a seat may do, if those before it check or call. Once a round is over: in the next one."""
        betting, round = self._betting, self._betting.round
        if seat not in round.with_chips or seat not in self.live or self.ended or self.void:
            return ()
        fold = Option("fold", "fold", None)
        if betting.is_over:
            # An all-in that nobody counted may be a bet that is still to be answered.
            return (fold,) if betting.marked_this_round and self._is_betting and not self.ruling else ()
        if round.turn is None:
            return tuple(betting.next_round().options(seat)) or (fold,)
        if self.tracked and not self._top_is_known and not round.awaits_bring_in:
            call = [Option("call", "call", None)] if seat in round.queue else []
            return (*call, Option("bet", "bet_or_raise", round.size), fold)
        return tuple(round.options(seat)) or (fold,)

    @property
    def wagers(self) -> dict[int, int]:
        """What each seat has put in on this street, as far as is known."""
        betting = self._betting
        verbs = [action.verb for action in betting.round.actions]
        if not self.tracked or betting.marked_this_round or "bet_or_raise" in verbs:
            return {}
        return {seat: wager for seat, wager in betting.round.wagers.items() if wager}

    @property
    def all_in(self) -> tuple[int, ...]:
        """In the order that they went all-in, also those who have since mucked."""
        return tuple(self._betting.all_in)

    @property
    def run_out(self) -> bool:
        """The rest is dealt with no betting."""
        return self._betting.run_out

    @property
    def actions(self) -> tuple[Action, ...]:
        """In the order that they must have happened. With no other action known, the folds alone."""
        return tuple(self._betting.actions)

    # The money

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot first."""
        return self._pots.pots

    @property
    def antes(self) -> dict[int, int]:
        return dict(self._betting.antes)

    @property
    def paid(self) -> dict[int, int] | None:
        """What each seat has put in, antes included, if that accounts exactly for the pots."""
        return dict(self._betting.paid) if self._pots.add_up else None

    @property
    def showdown(self) -> bool:
        """All the cards are out, and hands are being shown or are due to be."""
        return self.street == SEVENTH and (len(self.live) > 1 or bool(self.mucked)) and self._betting.is_over

    @property
    def show_order(self) -> tuple[int, ...]:
        return show_order(self._betting, self.pots)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """Who has yet to table or muck, in showing order."""
        return tuple(seat for seat in self.show_order if seat in self._settlement.waiting)

    @property
    def best_so_far(self) -> Ruling | None:
        """The ruling among the hands tabled so far, in shares."""
        return self._settlement.best_so_far()

    @cached_property
    def ruling(self) -> Ruling | None:
        """None until the hand is decided. Once it has ended, the ruling that was announced."""
        return self._settlement.ruling()

    @property
    def net(self) -> dict[int, int] | None:
        """Each seat's gain or loss, if the hand is decided and all of its money is accounted for."""
        if self.void:
            return dict.fromkeys(self._felt.players, 0)
        ruling, paid = self.ruling, self.paid
        if ruling is None or ruling.amounts is None or paid is None:
            return None
        return {
            seat: ruling.amounts.get(seat, 0) + ruling.returned.get(seat, 0) - paid[seat] for seat in paid
        }

    @property
    def betting_known(self) -> bool:
        """The hand was played to its end by the rules, and every action's street and amount is known."""
        ruling = self.ruling
        if not ruling or self.net is None or self.problems or not self._betting.is_certain:
            return False
        return all(pot.overruled is None for pot in ruling.pots)
