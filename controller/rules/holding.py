"""One seat's cards, pieced together from deals, shows and corrections."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

from controller.rules.cards import UNKNOWN, Card
from controller.rules.events import Show
from controller.rules.games import SEVENTH, SIXTH, STREETS, THIRD

HOLE = (0, 1)
DOOR = 2
LAST = 6
UP_CARDS = {street: min(street, SIXTH) - DOOR for street in STREETS}


class Holding:
    """Cards by place: two hole cards, then one for each street."""

    def __init__(self) -> None:
        self.street = 0
        self.cards = [UNKNOWN] * 7
        self.up: list[Card] = []
        """The board as it was known during the betting. A show does not rewrite it."""
        self.shares_last = False
        self.shown = self.shown_early = False
        self.shown_whole = False
        """Every down card was turned up on seventh street, read or not."""
        self.readings: dict[int, tuple[Card, ...]] = {}
        self.origins: dict[int, int] = {}
        """The event that last named each place's card."""
        self.vouched: set[int] = set()
        """Places that a person has named, and the camera may no longer change."""
        self.misread: set[Card] = set()

    @property
    def own(self) -> list[Card]:
        return self.cards[: LAST if self.shares_last else self.street]

    @property
    def is_tabled(self) -> bool:
        """All seven are dealt and face up, though some may be unread."""
        if not self.shown or self.street < SEVENTH:
            return False
        return self.shown_whole or all(self.cards[place] is not UNKNOWN for place in self._down_places())

    def reach(self, street: int) -> None:
        """The deal has come this far. Up cards that nobody named are unknown."""
        if street > self.street:
            self.street = street
            self.up += [UNKNOWN] * (UP_CARDS[street] - len(self.up))

    def name(self, place: int, card: Card, readings: Sequence[Card], origin: int, *, sure: bool) -> None:
        """Puts a card in a place, unless that sets the camera's word, or no word at all, above another."""
        if (earlier := self.cards[place]) is not UNKNOWN:
            if card is UNKNOWN or (place in self.vouched and not sure):
                return
            if sure:
                self.misread = (self.misread | {earlier}) - {card}
        if sure and card is not UNKNOWN:
            self.vouched.add(place)
        self.cards[place], self.origins[place] = card, origin
        if readings and (others := tuple(other for other in readings if other not in (card, UNKNOWN))):
            self.readings[place] = others
        elif self.readings:
            self.readings.pop(place, None)

    def turn_up(self, place: int) -> None:
        """Puts the place's card on the board, which must reach at least to the place before."""
        if place - DOOR < len(self.up):
            self.up[place - DOOR] = self.cards[place]
        else:
            self.up.append(self.cards[place])

    def is_up(self, place: int) -> bool:
        return DOOR <= place < DOOR + len(self.up)

    def share(self, card: Card) -> None:
        """Takes the shared card as seventh, unless the seat is known to have another."""
        if self.cards[LAST] in (UNKNOWN, card):
            self.forget(SEVENTH)
            self.street, self.shares_last = SEVENTH, True

    def forget(self, street: int) -> None:
        """Sets this street's card aside."""
        place = street - 1
        self.cards[place] = UNKNOWN
        del self.up[place - DOOR :]
        self.readings.pop(place, None)
        self.vouched.discard(place)
        self.shares_last = False
        self.street = street - 1 if street > THIRD else 0

    def reveals_seventh(self, cards: Sequence[Card]) -> bool:
        """Whether a show holds so many cards that seventh street must have been dealt."""
        if len(cards) >= max(self.street, len(HOLE) + 2):
            return len(cards) >= SEVENTH
        down = [card for card in cards if card is UNKNOWN or card not in (*self.up, *self.misread)]
        # One card alone is the seventh if the hole cards were shown before; two are those, read again.
        earlier = (
            [card for card in self.cards[:DOOR] if card not in (UNKNOWN, *down)] if len(down) == 1 else []
        )
        return len(down) + len(earlier) > len(HOLE)

    def show(self, show: Show, shared: Card | None, origin: int) -> bool:
        """Fits shown cards to their places. False if they contradict what was known."""
        sure = show.by != "camera"
        readings = dict(zip(show.cards, show.readings, strict=False))
        shown = [card for card in dict.fromkeys(show.cards) if card not in (UNKNOWN, shared)]
        places = range(len(self.own))
        for place in list(self.readings):
            if self.cards[place] in shown and not readings.get(self.cards[place]):
                del self.readings[place]
        fresh = [card for card in shown if card not in self.cards and (sure or card not in self.misread)]
        # A show of the down cards alone says nothing about the board.
        down = self._down_places()
        reach = places if len(show.cards) >= len(places) else [place for place in down if place in places]
        empty = [place for place in reach if self.cards[place] is UNKNOWN]
        stale = (place for place in reach if place not in empty and self.cards[place] not in shown)
        free = chain(empty, (place for place in stale if sure or place not in self.vouched))
        for card, place in zip(fresh, free, strict=False):
            self.name(place, card, readings.get(card, ()), origin, sure=sure)
        self.shown = True
        self.shown_early |= self.street < SEVENTH
        named = [card for card in show.cards if card is UNKNOWN or (card not in self.up and card != shared)]
        self.shown_whole |= self.street == SEVENTH and len(named) >= len(down)
        return len(fresh) <= len(empty)

    def _down_places(self) -> tuple[int, ...]:
        return HOLE if self.shares_last or self.is_up(LAST) else (*HOLE, LAST)
