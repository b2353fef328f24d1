"""What anyone at the table may see of each seat. This is where folded cards are left out."""

from controller.rules import UNKNOWN, Card, Hand, Option
from controller.rules.games import SEATS, SEVENTH
from controller.settings import Settings
from controller.table.prompt import Move, PublicCard, SeatView, Status

DOOR = 2
"""The door card's place among a seat's cards."""


def seat_views(hand: Hand | None, settings: Settings) -> tuple[SeatView, ...]:
    playing = {view.seat: view for view in players_views(hand)} if hand else {}
    return tuple(playing.get(seat) or _idle(seat, settings) for seat in SEATS)


def players_views(hand: Hand) -> tuple[SeatView, ...]:
    return tuple(_playing(player.seat, player.name or None, hand) for player in hand.players)


def public_card(hand: Hand, seat: int | None, place: int, card: Card) -> PublicCard:
    """A card with its likely readings, less any that would remind people of a folded card."""
    readings = hand.readings(seat, place)
    if not readings:
        return PublicCard(card, place)
    gone = {c for player in hand.players if player.seat not in hand.live for c in hand.cards(player.seat)}
    likely = tuple(c for c in dict.fromkeys((card, *readings)) if c not in gone and c != UNKNOWN)
    return PublicCard(likely[0] if likely else UNKNOWN, place, likely)


def _idle(seat: int, settings: Settings) -> SeatView:
    if seat not in settings.players:
        return SeatView(seat)
    status = Status.SITTING_OUT if seat in settings.sitting_out else Status.WAITING
    return SeatView(seat, settings.players[seat], status)


def _playing(seat: int, name: str | None, hand: Hand) -> SeatView:
    if seat not in hand.live:
        return SeatView(seat, name, Status.FOLDED)
    cards = [public_card(hand, seat, place, card) for place, card in enumerate(hand.cards(seat))]
    board = cards[DOOR : DOOR + len(hand.boards[seat])]
    below = [card for card in cards if card not in board]
    tabled = below if hand.has_shown(seat) else []
    held = DOOR + (hand.dealt(seat) == SEVENTH and hand.shared is None and len(board) < 5)
    return SeatView(
        seat,
        name,
        Status.ALL_IN if seat in hand.all_in else Status.LIVE,
        board=tuple(board),
        down=max(held - len(tabled), 0),
        tabled=tuple(tabled),
        wager=hand.wagers.get(seat) or None,
        moves=tuple(_move(option, hand, seat) for option in hand.options(seat)),
    )


def _move(option: Option, hand: Hand, seat: int) -> Move:
    match option.move:
        case "fold":
            return Move("fold", "fold")
        case "bring_in":
            return Move("bring_in", "bring_in", option.total)
        case "call":
            owed = hand.to_call(seat)
            return Move("call", "check_or_call" if owed is None else option.verb, owed or None)
    return Move("raise", option.verb, option.total, option.big)
