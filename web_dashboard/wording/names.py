"""What people, cards, games, streets and mishaps are called."""

from collections.abc import Iterable, Mapping

from controller.rules import UNKNOWN, Card
from controller.rules.games import THIRD
from controller.table.prompt import SeatView
from web_dashboard.language import N_, _, listed

Names = Mapping[int, str | None]

GAMES = {
    "stud": N_("Seven Card Stud"),
    "stud8": N_("Stud Hi/Lo"),
    "razz": N_("Razz"),
    "other": N_("Other game"),
}
MISHAPS = {
    "hole_card_up": (
        N_("One hole card dealt up"),
        N_("It becomes the door card. Deal the third card down."),
    ),
    "both_hole_cards_up": (N_("Both hole cards dealt up"), N_("That hand is dead. Give its ante back.")),
    "wrong_bring_in": (
        N_("The wrong player brought in"),
        N_("Put it right if nobody has acted since. Otherwise it stands."),
    ),
    "out_of_turn": (N_("Action out of turn"), N_("Go back to the right player. An early fold stands.")),
    "early_street": (
        N_("A street dealt too early"),
        N_("Set those cards aside, finish the betting, and deal the street again."),
    ),
    "seventh_up": (N_("Seventh card dealt up"), N_("It stays. That player may choose to be all-in.")),
    "misdeal": (N_("Misdeal"), N_("Deal again, unless two players have acted. The antes stay.")),
    "identical_cards": (N_("Two identical cards"), N_("The hand is void. Give all bets back.")),
}

_STREETS = (
    N_("Third street"),
    N_("Fourth street"),
    N_("Fifth street"),
    N_("Sixth street"),
    N_("Seventh street"),
)
_SUITS = (N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades"))
_RANKS = (
    (N_("two"), N_("twos")),
    (N_("three"), N_("threes")),
    (N_("four"), N_("fours")),
    (N_("five"), N_("fives")),
    (N_("six"), N_("sixes")),
    (N_("seven"), N_("sevens")),
    (N_("eight"), N_("eights")),
    (N_("nine"), N_("nines")),
    (N_("ten"), N_("tens")),
    (N_("jack"), N_("jacks")),
    (N_("queen"), N_("queens")),
    (N_("king"), N_("kings")),
    (N_("ace"), N_("aces")),
)


def names_of(seats: Iterable[SeatView]) -> Names:
    return {view.seat: view.name for view in seats}


def who(names: Names, *seats: int) -> str:
    return listed(names.get(seat) or _("Seat %(seat)s", seat=seat) for seat in seats)


def game_name(game: str) -> str:
    return _(GAMES[game])


def street_name(street: int) -> str:
    return _(_STREETS[street - THIRD])


def deal_words(street: int) -> str:
    return _("Deal %(street)s", street=street_name(street).lower())


def pot_name(place: int, count: int) -> str:
    """`place` is 0 for the main pot, and `count` is how many there are."""
    if place == 0:
        return _("Main pot") if count > 1 else _("Pot")
    return _("Side pot %(number)s", number=place) if count > 2 else _("Side pot")


def mishap_name(mishap: str) -> str:
    return _(MISHAPS[mishap][0])


def remedy(mishap: str) -> str:
    return _(MISHAPS[mishap][1])


def suit_name(suit: int) -> str:
    return _(_SUITS[suit])


def rank_name(card: Card, *, plural: bool = False) -> str:
    return _(_RANKS[card.rank - 2][plural])


def card_name(card: Card) -> str:
    if card == UNKNOWN:
        return _("unknown card")
    return _("%(rank)s of %(suit)s", rank=rank_name(card), suit=suit_name(card.suit))
