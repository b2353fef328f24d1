"""Short ways to write a hand down."""

from controller.rules import (
    GAMES,
    PRESETS,
    Act,
    Card,
    Deal,
    Fold,
    Hand,
    Player,
    Show,
    Stakes,
    Start,
    Undo,
    parse_cards,
)

STAKES = Stakes.of(10, 20, bring_in=3)


def live_hand(*streets, game="stud", house=PRESETS["home"], stakes=STAKES):
    """A hand at a live table, with seats 1, 2, ... dealt these streets of up cards."""
    players = tuple(Player(seat) for seat in range(1, len(streets[0].split()) + 1))
    hand = Hand([Start(GAMES[game], stakes, players, house)])
    deal(hand, *streets)
    return hand


def deal(hand, *streets):
    """A card for each live seat. `Ah/Ad` is doubtful."""
    for cards in streets:
        street = max(hand.street + 1, 3)
        for seat, text in zip(hand.live, cards.split(), strict=False):
            card, *readings = map(Card, text.split("/"))
            hand.push(Deal(seat, street, card, tuple(readings), by="camera"))


def tap(hand, taps):
    """Taps such as `1 bet, 2 big, 3 call, 1 all_in 14, 2 fold`. `2 gone` is a fold that the camera sees."""
    for seat, move, *amount in map(str.split, taps.split(",")):
        if move in ("fold", "gone"):
            hand.push(Fold(int(seat), by="dealer" if move == "fold" else "camera"))
        else:
            total = int(amount[0]) if amount else None
            hand.push(
                Act(int(seat), move.replace("big", "bet"), hand.betting_street, total, big=move == "big")
            )


def show(hand, *hands):
    """Down cards for each live seat in turn; `-` passes one by."""
    for seat, text in zip(hand.live, hands, strict=False):
        if text != "-":
            read = [parse_cards(card.replace("/", "")) for card in text.split()]
            hand.push(Show(seat, tuple(c[0] for c in read), tuple(c[1:] for c in read), by="camera"))


def undo_last(hand):
    hand.push(Undo(len(hand.events) - 1))


def offers(hand, seat):
    return [f"{option.verb} {option.total}".removesuffix(" None") for option in hand.options(seat)]


def pots(hand):
    return [(pot.seats, pot.amount, pot.certainty) for pot in hand.pots]


def shares(ruling):
    return {seat: str(share) for seat, share in ruling.shares.items()}
