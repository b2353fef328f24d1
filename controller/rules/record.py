"""A hand's events, and the plain facts that follow from them."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

from controller.errors import InputError
from controller.rules.answers import ShortDeck
from controller.rules.boards import short_deck
from controller.rules.cards import Card
from controller.rules.events import Event, Mishap, Player, Start, Undo
from controller.rules.felt import Felt
from controller.rules.games import SEATS, Game, HouseRules, Stakes
from controller.rules.intake import take_in


class Record:
    """The half of `Hand` that needs no betting: who is in, and with which cards."""

    def __init__(self, events: Iterable[Event]) -> None:
        self._events = list(events)
        if not self._events or not isinstance(start := self._events[0], Start):
            raise InputError("a hand begins with a Start event")
        seats = [player.seat for player in start.players]
        if len(set(seats)) < len(seats) or not set(seats) <= set(SEATS):
            raise InputError(f"each player needs a seat of their own, from 1 to {len(SEATS)}")
        self._start = start
        self._undos = {index: event for index, event in enumerate(self._events) if type(event) is Undo}
        self._replay()

    def push(self, event: Event) -> None:
        self._events.append(event)
        if isinstance(event, Undo):
            self._undos[len(self._events) - 1] = event
            self._replay()
        else:
            take_in(self._felt, len(self._events) - 1, event)

    def _replay(self) -> None:
        felt = self._felt = Felt(self._start)
        for index, event in islice(self.standing.items(), 1, None):
            take_in(felt, index, event)

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._events)

    @property
    def standing(self) -> dict[int, Event]:
        """The events that count, by index: neither undos nor undone."""
        standing = dict(enumerate(self._events))
        for index, undo in reversed(self._undos.items()):
            if standing.pop(index, None) and 0 < undo.target < index:
                standing.pop(undo.target, None)
        return standing

    @property
    def strict(self) -> bool:
        """Every stack is known, so every action must be given, in its turn."""
        return self._felt.strict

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
