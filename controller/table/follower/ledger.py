"""What the hand's events say about its cards, and what people have taken back.

All of it is worked out from the events alone, so it is the same after a restart.
"""

from controller.rules import UNKNOWN, Card, Correct, Deal, DealShared, Event, Hand, Mishap, Show, Undo
from controller.rules.games import SIXTH, THIRD

DOOR = THIRD - 1
"""The door card's place among a seat's cards."""


class Ledger:
    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.events = hand.events
        self.standing = hand.standing
        self.shown = [seat for seat in hand.live if hand.has_shown(seat)]
        self.names: dict[int, dict[Card, int]] = {}
        """For each seat, the place of each card, also under a name that the camera wrongly gave it."""
        self.withdrawn: dict[int, tuple[int | None, Card]] = {}
        """The seat and card of each camera deal that was undone or set aside, by event."""
        self.by_people: set[tuple[int, int]] = set()
        """The seat and place of each card that a person named."""
        self.contested = {event.target for event in self.events if isinstance(event, Undo)}
        self.overturned = {
            event.target: self.events[event.target]
            for event in self.events
            if isinstance(event, Undo) and event.by != "camera" and event.target not in self.standing
        }
        """The events that a person undid."""
        self._read()

    def up_places(self, seat: int) -> range:
        return range(DOOR, min(self.hand.dealt(seat), SIXTH))

    def is_unsure(self, seat: int, place: int) -> bool:
        return self.hand.cards(seat)[place] is UNKNOWN or bool(self.hand.readings(seat, place))

    def undone_since_dealt(self, seat: int) -> dict[int, Event]:
        """What people have undone at this seat since its last card."""
        deals = (n for n, event in self.standing.items() if isinstance(event, Deal) and event.seat == seat)
        latest = max(deals, default=0)
        return {n: e for n, e in self.overturned.items() if n > latest and getattr(e, "seat", None) == seat}

    def is_vouched_for(self, seat: int) -> bool:
        """The seat is all-in, or a person has said that it is in by undoing its fold or its card."""
        undone = self.undone_since_dealt(seat).values()
        return seat in (*self.hand.all_in, *self.shown) or any(event.by == "camera" for event in undone)

    def has_said(self, event: Event) -> bool:
        """Whether this very event was recorded before, whatever became of it."""
        return event in self.events

    @property
    def seen_by_camera(self) -> bool:
        return any(isinstance(event, Deal) and event.by == "camera" for event in self.standing.values())

    def _read(self) -> None:
        hand = self.hand
        redealt = max(
            (n for n, e in self.standing.items() if isinstance(e, Mishap) and e.what == "misdeal"), default=0
        )
        self.names = {player.seat: {} for player in hand.players}
        for number, event in enumerate(self.events):
            stands = number in self.standing and number > redealt
            if isinstance(event, Deal):
                self._read_deal(number, event, stands and hand.dealt(event.seat) >= event.street)
            elif isinstance(event, DealShared) and event.by == "camera" and not (stands and hand.shared):
                self.withdrawn[number] = (None, event.card)
            elif isinstance(event, Correct) and event.seat and stands:
                self.by_people.add((event.seat, event.place))
            elif isinstance(event, Show) and stands and event.seat in self.names:
                self.names[event.seat] = dict.fromkeys(event.cards, 0) | self.names[event.seat]
        for seat, names in self.names.items():
            names |= {card: place for place, card in enumerate(hand.cards(seat))}
            names.pop(UNKNOWN, None)

    def _read_deal(self, number: int, deal: Deal, stands: bool) -> None:
        if deal.by != "camera":
            self.by_people |= {(deal.seat, deal.street - 1)} if stands else set()
        elif stands:
            self.names[deal.seat][deal.card] = deal.street - 1
        else:
            self.withdrawn[number] = (deal.seat, deal.card)
