"""What the follower has to say. A notice names seats, and never a card."""

from collections.abc import Iterator

from controller.rules import Hand
from controller.rules.games import SEVENTH
from controller.settings import SEATS
from controller.table.follower.round import Round
from controller.table.follower.view import View
from controller.table.prompt import Notice, Topic

LINGER_SECONDS = 1.9


def unserved(round: Round, if_out: Hand) -> Notice:
    """Where nobody would open, as in a run-out, the seat that was served first stands in."""
    first = if_out.opener.seat if if_out.opener else next(iter(round.cards))
    return Notice(Topic.UNSERVED, (first, *round.unserved))


def extra_cards(view: View, round: Round | None) -> Iterator[Notice]:
    dealt = round.cards.values() if round and round.is_under_way else ()
    seats = tuple(
        seat
        for seat in SEATS
        if any(
            lying.visible and lying not in dealt and view.now - lying.since >= LINGER_SECONDS
            for lying in view.strangers(seat)
        )
    )
    if seats:
        yield Notice(Topic.EXTRA_CARD, seats)


def hidden_boards(view: View, hand: Hand) -> Iterator[Notice]:
    seats = tuple(seat for seat in hand.live if view.now - view.boards[seat].hidden_since >= LINGER_SECONDS)
    if seats and hand.street < SEVENTH:
        yield Notice(Topic.HIDDEN, seats)
