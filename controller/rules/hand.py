"""A hand of stud, as a pure fold over its events."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from controller.errors import InputError
from controller.rules.answers import Action, Doubt, Opener, Option, Pot, Problem, ShortDeck, Stake
from controller.rules.betting import Betting
from controller.rules.boards import short_deck
from controller.rules.cards import UNKNOWN, Card
from controller.rules.doubts import Place
from controller.rules.events import Event, Mishap, Player, Start, Undo
from controller.rules.felt import Felt
from controller.rules.games import SEATS, SEVENTH, SIXTH, THIRD, Game, HouseRules, Stakes
from controller.rules.pots import Pots
from controller.rules.ruling import Ruling
from controller.rules.settlement import Settlement, show_order


class Hand:
    """Push whatever is seen or said, in whatever order it comes, and ask.

    No event after the first is refused: what makes no sense is listed in `problems`.
    """

    def __init__(self, events: Iterable[Event]) -> None:
        self._events = list(events)
        if not self._events or not isinstance(start := self._events[0], Start):
            raise InputError("a hand begins with a Start event")
        seats = [player.seat for player in start.players]
        if len(set(seats)) < len(seats) or not set(seats) <= set(SEATS):
            raise InputError(f"each player needs a seat of their own, from 1 to {len(SEATS)}")
        self._start = start
        self._replay()

    def push(self, event: Event) -> None:
        self._events.append(event)
        for worked_out in ("_betting", "_pots", "_settlement", "ruling", "doubts"):
            self.__dict__.pop(worked_out, None)
        if isinstance(event, Undo):
            self._replay()
        else:
            self._felt.apply(len(self._events) - 1, event)

    def _replay(self) -> None:
        self._felt = Felt(self._start)
        for index, event in self.standing.items():
            if index:
                self._felt.apply(index, event)

    @cached_property
    def _betting(self) -> Betting:
        return Betting(self._felt)

    @cached_property
    def _pots(self) -> Pots:
        return Pots(self._betting)

    @cached_property
    def _settlement(self) -> Settlement:
        return Settlement(self._pots)

    # The record

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._events)

    @property
    def standing(self) -> dict[int, Event]:
        """The events that count, by index: neither undos nor undone."""
        undone = set()
        for index in reversed(range(len(self._events))):
            if isinstance(event := self._events[index], Undo):
                if index not in undone and 0 < event.target < index:
                    undone.add(event.target)
                undone.add(index)
        return {index: event for index, event in enumerate(self._events) if index not in undone}

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Earliest first. They may name folded cards. A strict hand's betting is not read past its first."""
        felt = self._felt
        problems = sorted([*felt.problems, *self._betting.problems], key=lambda problem: problem.event)
        problems = [*(problems[:1] if felt.strict else problems), *felt.duplicates()]
        for index, event in enumerate(self._events):
            if isinstance(event, Undo) and not 0 < event.target < index:
                problems.append(Problem(index, "no_such_event"))
        return tuple(sorted(problems, key=lambda problem: problem.event))

    @property
    def mishaps(self) -> tuple[Mishap, ...]:
        return tuple(self._felt.mishaps)

    @property
    def void(self) -> bool:
        return self._felt.void

    @property
    def ended(self) -> bool:
        return self._felt.end is not None

    @property
    def game(self) -> Game:
        return self._felt.game

    @property
    def stakes(self) -> Stakes:
        return self._felt.stakes

    @property
    def house(self) -> HouseRules:
        return self._felt.house

    # The cards

    @property
    def players(self) -> tuple[Player, ...]:
        """Who is dealt in, in the order dealt to."""
        return tuple(self._felt.players.values())

    @property
    def live(self) -> tuple[int, ...]:
        return tuple(self._felt.live)

    @property
    def folded(self) -> dict[int, int]:
        """The street on which each seat folded."""
        return {seat: street for seat, street in self._felt.left.items() if seat not in self._felt.mucked}

    @property
    def mucked(self) -> tuple[int, ...]:
        return tuple(self._felt.mucked)

    def has_shown(self, seat: int) -> bool:
        """Whether a seat has turned down cards up."""
        return seat in self._felt.holdings and self._felt.holdings[seat].shown

    def board(self, seat: int) -> tuple[Card, ...]:
        """A seat's up cards as they were known during the betting, also after it has folded."""
        return tuple(self._felt.holdings[seat].up) if seat in self._felt.holdings else ()

    @property
    def street(self) -> int:
        """The last street that every live seat has been dealt; 0 until third street is."""
        street = self._felt.street
        return max(street, self._betting.round.street) if street == SIXTH else street

    @property
    def boards(self) -> dict[int, tuple[Card, ...]]:
        """The up cards of the live seats."""
        return {seat: self.board(seat) for seat in self._felt.live}

    @property
    def shared(self) -> Card | None:
        return self._felt.shared

    def cards(self, seat: int) -> tuple[Card, ...]:
        """A seat's own cards so far, by place, with UNKNOWN for those not known."""
        return tuple(self._felt.holdings[seat].own) if seat in self._felt.holdings else ()

    def readings(self, seat: int | None, place: int) -> tuple[Card, ...]:
        """What else a doubtful card may be. No seat means the shared card."""
        holding = self._felt.middle if seat is None else self._felt.holdings[seat]
        return holding.readings.get(place, ())

    def dealt(self, seat: int) -> int:
        """The street of a seat's last card; 0 if it has none."""
        return self._felt.holdings[seat].street if seat in self._felt.holdings else 0

    @property
    def short_deck(self) -> ShortDeck | None:
        return short_deck(self._felt)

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
        """None while no action is known, and once the round is over."""
        round = self._betting.round
        return round.turn if self.tracked and self._is_betting and (round.first or round.actions) else None

    @property
    def round_over(self) -> bool:
        """The actions entered have finished this street's betting."""
        return self.tracked and self._is_betting and self._betting.round.turn is None

    @property
    def either_street(self) -> bool:
        """The next bet may be a raise on sixth street, or a bet on a seventh that came unseen."""
        round = self._betting.round
        unseen = round.street == SIXTH and not self._felt.strict
        return unseen and round.top > 0 and round.turn is not None and self._betting.implied

    def to_call(self, seat: int) -> int | None:
        """What a seat must add to stay in, when that is known."""
        round = self._betting.round
        if (
            not self.tracked
            or self.either_street
            or seat not in round.in_hand
            or self._betting.marked_this_round
        ):
            return None
        return max(round.call_total(seat) - round.wagers[seat], 0)

    @property
    def raises_left(self) -> int | None:
        """None when there is no cap, or it is not known."""
        return self._betting.round.raises_left if self.tracked and not self.either_street else None

    def options(self, seat: int) -> tuple[Option, ...]:
        """What a seat may do, if those before it check or call. Once a round is over: in the next one."""
        betting = self._betting
        if (
            seat not in betting.round.with_chips
            or seat not in self.live
            or self.ended
            or self.void
            or betting.is_over
        ):
            return ()
        fold = Option("fold", "fold", None)
        if self.either_street:
            call = [Option("call", "call", None)] if seat in betting.round.queue else []
            return (*call, Option("bet", "bet_or_raise", self.stakes.big_bet), fold)
        return tuple((betting.round if betting.round.turn else betting.next_round()).options(seat)) or (fold,)

    @property
    def wagers(self) -> dict[int, int]:
        """What each seat has put in on this street, as far as is known."""
        betting = self._betting
        unsure = any(action.verb == "bet_or_raise" for action in betting.round.actions)
        return {
            seat: wager
            for seat, wager in betting.round.wagers.items()
            if wager and self.tracked and not unsure
        }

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
        if (
            self.void
            or self.net is None
            or self.problems
            or self._felt.brings_in
            or self._betting.unsure_of_street
        ):
            return False
        return not any(pot.overruled is not None for pot in self.ruling.pots) if self.ruling else False
