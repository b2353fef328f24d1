"""What is played, for how much, and under which house rules."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Literal, get_args, get_type_hints

from controller.errors import InputError

SEATS = range(1, 9)
THIRD, FOURTH, FIFTH, SIXTH, SEVENTH = STREETS = range(3, 8)

OpenPair = Literal["nobody", "pair", "anyone"]


@dataclass(frozen=True, slots=True)
class Game:
    """A game is data. Where no high hand wins, the highest card brings in and the lowest board opens."""

    name: str
    title: str
    high: bool
    """The best high hand wins a part."""
    low: bool
    """The best low hand wins a part."""
    qualifier: int | None = None
    """A low needs five different ranks no higher than this."""


GAMES = {
    game.name: game
    for game in (
        Game("stud", "Seven Card Stud", high=True, low=False),
        Game("stud8", "Stud Hi/Lo", high=True, low=True, qualifier=8),
        Game("razz", "Razz", high=False, low=True),
    )
}


@dataclass(frozen=True, slots=True)
class Stakes:
    """Every amount counts the smallest unit of money, such as cents."""

    ante: int
    bring_in: int
    small_bet: int
    big_bet: int
    chip: int = 1
    """The smallest chip, which is never split."""
    dealer_antes: bool = False
    """The last seat dealt to pays the ante for all, as dead money in the main pot."""

    def __post_init__(self) -> None:
        if min(self.chip, self.small_bet) < 1:
            raise InputError("the smallest chip and the small bet must be more than zero")
        if self.big_bet < self.small_bet:
            raise InputError("the big bet cannot be less than the small bet")
        if not 0 < self.bring_in <= self.small_bet:
            raise InputError("the bring-in must be more than zero and no more than the small bet")
        if self.ante < 0:
            raise InputError("the ante cannot be negative")

    @classmethod
    def of(
        cls,
        small_bet: int,
        big_bet: int,
        chip: int = 1,
        ante: int | None = None,
        bring_in: int | None = None,
        dealer_antes: bool = False,
    ) -> Stakes:
        """Stakes from the two bets. The ante is a tenth and the bring-in half of the small bet.

        >>> Stakes.of(25, 50, chip=5)
        Stakes(ante=5, bring_in=10, small_bet=25, big_bet=50, chip=5, dealer_antes=False)
        """
        if chip < 1:
            raise InputError("the smallest chip must be more than zero")
        given = {"small bet": small_bet, "big bet": big_bet, "ante": ante, "bring-in": bring_in}
        for name, amount in given.items():
            if amount and amount % chip:
                raise InputError(f"the {name} cannot be paid in whole chips")
        if ante is None:
            ante = max(small_bet // 10 // chip, 1) * chip
        if bring_in is None:
            bring_in = max(small_bet // 2 // chip, 1) * chip
        return cls(ante, bring_in, small_bet, big_bet, chip, dealer_antes)

    def limit(self, street: int) -> int:
        return self.small_bet if street < FIFTH else self.big_bet


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The points on which card rooms differ. The defaults are the preset `home`."""

    raises: Literal[3, 4, 5] = 3
    raises_heads_up: Literal[3, 4, 5, "no_cap"] = 5
    """Raises allowed when only two players remain in the hand."""
    open_pair_stud: OpenPair = "pair"
    """Who may choose the big bet when a pair shows on fourth street."""
    open_pair_stud8: OpenPair = "nobody"
    shows_first: Literal["last_bettor", "lowest_seat", "opener"] = "last_bettor"
    """Who shows first when seventh street was checked round."""
    equal_boards: Literal["deal_order", "suit"] = "deal_order"

    def __post_init__(self) -> None:
        for field in fields(self):
            if getattr(self, field.name) not in HOUSE_CHOICES[field.name]:
                choices = ", ".join(map(str, HOUSE_CHOICES[field.name]))
                raise InputError(f"the house rule {field.name} must be one of {choices}")

    def open_pair(self, game: Game) -> OpenPair:
        if not game.high:
            return "nobody"
        return self.open_pair_stud8 if game.low else self.open_pair_stud


HOUSE_CHOICES = {name: get_args(hint) for name, hint in get_type_hints(HouseRules).items()}

PRESETS = {
    "home": HouseRules(),
    "nordic": HouseRules(shows_first="lowest_seat"),
    "casino": HouseRules(raises_heads_up="no_cap", open_pair_stud="anyone", shows_first="opener"),
}
