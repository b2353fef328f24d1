"""Acts out one script on the stage, and notes what was true when."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from controller.rules import Card
from controller.rules.games import FIFTH, SEVENTH, THIRD
from vision.simulator.distractions import DISTRACTIONS
from vision.simulator.place import Place, reach
from vision.simulator.room import Room, Spot
from vision.simulator.script import Mishap, Script
from vision.simulator.stage import CHIPS, Prop, Stage

POT, MUCK, SHARED = Spot(0, 0), Spot(-300, 0, 80), Spot(-170, 0, 3)
MIDDLE = Spot(260, 0, 4)
"""Where a hand is tabled outside its zone."""
USUAL_BEAT = 0.34
BEATS = {Mishap.FAST_DEALER: 0.16, Mishap.SLOW_DEALER: 1.6}
"""Seconds from one card to the next."""


@dataclass(frozen=True)
class Street:
    street: int
    time: float
    """When its last card came to rest."""
    boards: dict[int, tuple[Card, ...]]
    first: int | None
    """None in a run-out, where nobody bets."""
    stands: bool = True
    """False for a street dealt too early and taken back."""


@dataclass(frozen=True)
class Truth:
    script: Script
    start: float
    streets: tuple[Street, ...]
    decided: float
    shares: dict[int, Fraction]
    swept: float
    """When the sweep begins."""
    end: float


class Dealer:
    """The last seat of the script deals. `pause` is how long the table is left alone after each step."""

    def __init__(
        self, stage: Stage, room: Room, script: Script, back: str, chance: Random, start: float, pause: float
    ) -> None:
        self._stage, self._script, self._back, self._chance = stage, script, back, chance
        self._start = self._now = start
        self._pause = pause
        self._places = {
            seat: Place(stage, room, seat, cards, back, chance) for seat, cards in script.cards.items()
        }
        self._own = room.seat([*script.cards][-1])
        self._deck = self._own.moved(105 * room.roominess, -170 * room.roominess, -20)
        self._beat = next((BEATS[mishap] for mishap in script.mishaps if mishap in BEATS), USUAL_BEAT)
        self._streets: list[Street] = []
        self._chips: list[Prop] = []
        self._loose: list[Prop] = []
        """Cards that belong to no place."""

    def play(self) -> Truth:
        script = self._script
        self._begin()
        for street in range(THIRD, script.last_street + 1):
            if self._happens(Mishap.PREMATURE_STREET, street=street):
                self._deal_too_early(street)
            self._deal(street)
            if not self._running_out(street):
                self._bet(street)
        self._show_down()
        decided, swept = self._now, self._now + 1.5 * self._pause
        end = self._sweep(swept)
        return Truth(script, self._start, tuple(self._streets), decided, script.shares, swept, end)

    def _happens(self, mishap: Mishap, seat: int | None = None, street: int | None = None) -> bool:
        where = self._script.mishaps.get(mishap)
        return where is not None and seat in (None, where[0]) and street in (None, where[1])

    def _running_out(self, street: int) -> bool:
        return street > self._script.mishaps.get(Mishap.RUN_OUT, (0, SEVENTH))[1]

    def _begin(self) -> None:
        if self._happens(Mishap.SHUFFLE_IN_VIEW):
            self._shuffle()
        self._chips += [place.bet(self._now, "white chip", POT) for place in self._places.values()]
        self._now += 0.6
        if self._happens(Mishap.MISDEAL):
            self._misdeal()
        for seat, place in self._places.items():
            place.holding = self._happens(Mishap.HOLE_CARDS_IN_HAND, seat)

    def _shuffle(self) -> None:
        """In the dealer's own zone, with the bottom card showing now and then."""
        halves = [self._stage.add(self._now, self._back, self._own.moved(side, 0)) for side in (-2, 2)]
        for bottom in self._script.stub[:3]:
            for half, side in zip(halves, (-1, 1), strict=True):
                half.move(self._now, 0.3, self._own.moved(50 * side, 0, 70 * side))
                half.move(self._now + 0.7, 0.3, self._own.moved(2 * side, 0))
            reach(self._stage, self._now + 0.4, self._own.moved(-70, 90, 20), 0.4)
            self._now = halves[1].turn(halves[1].turn(self._now + 1, bottom) + 0.7, self._back)
        for half in halves:
            half.leave(half.move(self._now, 0.4, self._deck))

    def _pitch(self, places: list[Place], instead: list[Card] | None = None) -> None:
        """One card to each of these places in turn. The up cards are the script's, or those `instead`."""
        self._now += 0.4
        lasts = self._beat * len(places)
        reach(self._stage, self._now, self._deck.moved(0, 105), lasts)
        away = self._deck.moved(0, 720)
        deck = self._stage.add(self._now - 0.4, self._back, away, CHIPS)
        deck.move(self._now - 0.4, 0.4, self._deck)
        deck.leave(deck.move(self._now + lasts, 0.6, away))
        start, spare = self._now, iter(instead or ())
        for number, place in enumerate(places):
            card = next(spare, None) if len(place.props) >= 2 else None
            self._now = place.receive(start + number * self._beat, 0.3, self._deck, card)

    def _misdeal(self) -> None:
        """It is noticed after the first door card that the last seat has been skipped."""
        served = [*self._places.values()][:-1]
        self._pitch([*served, *served, served[0]], self._script.stub)
        self._now += self._pause
        for place in served:
            self._take_away(place.props, self._now)
            place.props = []
        self._now += 1 + self._pause

    def _deal_too_early(self, street: int) -> None:
        script = self._script
        live, stub = script.live(street), script.stub
        self._pitch([self._places[seat] for seat in live], stub)
        cards = {
            seat: (*script.cards[seat][: street - 1], card) for seat, card in zip(live, stub, strict=False)
        }
        folds = {seat: min(script.folds.get(seat, street), street) for seat in script.cards}
        early = replace(script, cards={**script.cards, **cards}, folds=folds, shared=None)
        self._streets.append(
            Street(street, self._now, early.boards(street), early.first(street), stands=False)
        )
        self._take_away([self._places[seat].props.pop() for seat in live], self._now + self._pause)
        self._now += 1 + 2 * self._pause

    def _deal(self, street: int) -> None:
        script = self._script
        live = [self._places[seat] for seat in script.live(street)]
        if street == SEVENTH and script.shared:
            self._loose.append(shared := self._stage.add(self._now, self._back, self._deck))
            self._now = shared.move(shared.turn(self._now, script.shared), 0.4, SHARED)
        else:
            self._pitch(live * (3 if street == THIRD else 1))
        first = None if self._running_out(street) else script.first(street)
        self._streets.append(Street(street, self._now, script.boards(street), first))
        if first or street < SEVENTH:
            self._now += self._pause

    def _bet(self, street: int) -> None:
        script = self._script
        for mishap, (seat, when) in script.mishaps.items():
            if when == street and mishap in DISTRACTIONS:
                self._now = DISTRACTIONS[mishap](self._places[seat], self._now)
        live = script.live(street)
        opener = live.index(script.first(street))
        for seat in live[opener:] + live[:opener]:
            if script.folds.get(seat) == street:
                self._fold(seat)
            else:
                colour = "red chip" if street < FIFTH else "blue chip"
                self._chips.append(self._places[seat].bet(self._now, colour, POT))
                self._now += self._pause / 8
        if street < script.last_street or script.tabled:
            self._now += self._pause / 2
        if self._happens(Mishap.RUN_OUT, street=street):
            for seat in script.tabled:
                self._now = self._places[seat].table(self._now)
            self._now += self._pause

    def _fold(self, seat: int) -> None:
        place = self._places[seat]
        if self._happens(Mishap.SPOKEN_FOLD, seat):
            return
        self._now = place.turn_down(self._now + 0.4)
        if not self._happens(Mishap.TURNED_FOLD, seat):
            self._now = place.throw_in(self._now + self._chance.choice((0, 1.2)), MUCK)

    def _show_down(self) -> None:
        script = self._script
        if not script.tabled or self._happens(Mishap.RUN_OUT):
            return
        for seat in script.tabled:
            place = self._places[seat]
            if self._happens(Mishap.TABLED_IN_THE_MIDDLE, seat):
                self._now = place.table(place.pick_up(self._now + 0.4) + self._pause, MIDDLE)
            else:
                self._now = place.table(self._now + self._pause / 2)
        for seat in script.mucks:
            place = self._places[seat]
            self._now = place.throw_in(place.turn_down(self._now + self._pause / 2) + 1.2, MUCK)

    def _sweep(self, time: float) -> float:
        """Returns when the next hand may begin."""
        winners = [self._places[seat].spot.moved(150, 130) for seat in self._script.shares]
        for number, chip in enumerate(self._chips):
            chip.leave(chip.move(time - 0.8, 0.7, winners[number % len(winners)]))
        places = [*self._places.values()]
        early = self._happens(Mishap.DEAL_DURING_SWEEP)
        self._take_away(self._loose, time)
        for number, place in enumerate(places):
            # The other deck is on its way while the last board still lies there.
            late = early and place is self._places[[*self._script.shares][-1]]
            self._take_away(place.props, time + (3.5 if late else 0.15 * number))
        return time + 0.15 * len(places) + (0 if early else 1 + self._pause)

    def _take_away(self, cards: list[Prop], time: float) -> None:
        for card in cards:
            card.leave(card.move(card.turn(time, self._back), 0.5, self._deck))
