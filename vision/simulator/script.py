"""One hand, written down before it is filmed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from fractions import Fraction

from controller.errors import InputError
from controller.rules import (
    DECK,
    GAMES,
    Card,
    Deal,
    DealSeventh,
    Fold,
    Hand,
    Player,
    Stakes,
    Start,
    judge,
    parse_cards,
)
from controller.rules.games import SEVENTH, SIXTH, THIRD


class Mishap(StrEnum):
    """What happens at a real table. docs/simulator.md describes each."""

    ARM = auto()
    DRINK = auto()
    CHIP_STACK = auto()
    SLIDING_CARDS = auto()
    SQUARED_UP = auto()
    OVER_THE_EDGE = auto()
    PEEK = auto()
    FLASH = auto()
    FLASH_HELD_STILL = auto()
    HOLE_CARDS_IN_HAND = auto()
    TURNED_FOLD = auto()
    SPOKEN_FOLD = auto()
    TABLED_IN_THE_MIDDLE = auto()
    RUN_OUT = auto()
    SHARED_CARD = auto()
    PREMATURE_STREET = auto()
    MISDEAL = auto()
    SHUFFLE_IN_VIEW = auto()
    DEAL_DURING_SWEEP = auto()
    FAST_DEALER = auto()
    SLOW_DEALER = auto()
    GLARE = auto()
    FLICKER = auto()
    DIMMED_LIGHTS = auto()
    BUMP = auto()
    DROPPED_FRAMES = auto()


@dataclass(frozen=True)
class Script:
    game: str
    cards: Mapping[int, tuple[Card, ...]]
    """Each seat's cards in the order dealt: two down, four up, one down. The first seat is dealt first."""
    folds: Mapping[int, int] = field(default_factory=dict)
    """The street on which a seat folds."""
    mucks: tuple[int, ...] = ()
    shared: Card | None = None
    mishaps: Mapping[Mishap, tuple[int, int]] = field(default_factory=dict)
    """The seat and street of each. The hole card that gets flashed is the seat's first."""

    @classmethod
    def of(
        cls,
        game: str,
        cards: Mapping[int, str],
        *,
        folds: Mapping[int, int] | None = None,
        mucks: Iterable[int] = (),
        shared: str | None = None,
        mishaps: Mapping[Mishap, tuple[int, int]] | None = None,
    ) -> "Script":
        """A script from cards as people type them."""
        dealt = {seat: parse_cards(text) for seat, text in cards.items()}
        return cls(game, dealt, folds or {}, tuple(mucks), Card(shared) if shared else None, mishaps or {})

    def __post_init__(self) -> None:
        if len(self.stub) + sum(map(len, self.cards.values())) + bool(self.shared) != len(DECK):
            raise InputError("a card is in the script twice")
        for seat, cards in self.cards.items():
            last = min(self.folds.get(seat, SEVENTH), self.last_street, SIXTH if self.shared else SEVENTH)
            if len(cards) < last:
                raise InputError(f"seat {seat} needs {last} cards")

    @property
    def stub(self) -> list[Card]:
        """The cards that nobody is dealt."""
        dealt = {self.shared, *(card for cards in self.cards.values() for card in cards)}
        return [card for card in DECK if card not in dealt]

    @property
    def last_street(self) -> int:
        return next((street for street in range(THIRD, SEVENTH) if len(self.live(street + 1)) < 2), SEVENTH)

    def live(self, street: int) -> list[int]:
        """Who is dealt this street. Street 8 is the showdown."""
        return [seat for seat in self.cards if self.folds.get(seat, street) >= street]

    def boards(self, street: int) -> dict[int, tuple[Card, ...]]:
        return {seat: self.cards[seat][2 : min(street, SIXTH)] for seat in self.live(street)}

    def first(self, street: int) -> int:
        """Who brings in or opens."""
        hand = Hand([Start(GAMES[self.game], Stakes.of(10, 20), tuple(map(Player, self.cards)))])
        for dealt in range(THIRD, street + 1):
            for seat, folded in self.folds.items():
                if folded == dealt - 1:
                    hand.push(Fold(seat))
            if dealt == SEVENTH:
                hand.push(DealSeventh())
                continue
            for seat in self.live(dealt):
                hand.push(Deal(seat, dealt, self.cards[seat][dealt - 1]))
        assert hand.opener
        return hand.opener.seat

    @property
    def tabled(self) -> list[int]:
        left = self.live(SEVENTH + 1)
        return [seat for seat in left if seat not in self.mucks] if len(left) > 1 else []

    @property
    def shares(self) -> dict[int, Fraction]:
        if len(self.tabled) < 2:
            return {(self.tabled or self.live(SEVENTH + 1))[0]: Fraction(1)}
        hands = {seat: self.cards[seat][: SIXTH if self.shared else SEVENTH] for seat in self.tabled}
        return judge(GAMES[self.game], hands, shared=self.shared).shares

    @property
    def secrets(self) -> set[Card]:
        """The down cards that are never tabled."""
        unshown = (cards for seat, cards in self.cards.items() if seat not in self.tabled)
        return {card for cards in unshown for card in (*cards[:2], *cards[SIXTH:])}
