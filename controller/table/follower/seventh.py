"""Seventh street: a new back at the live seats, or one card shared by all."""

from collections.abc import Iterator, Sequence

from controller.rules import DealSeventh, DealShared, Event, Fold
from controller.rules.games import SIXTH
from controller.table.follower.folds import THROW_SECONDS
from controller.table.follower.ledger import Ledger
from controller.table.follower.round import GLANCE, JITTER, PATIENCE, STOPPED
from controller.table.follower.view import View


def seventh(view: View, ledger: Ledger) -> Iterator[Event]:
    hand = ledger.hand
    dealt = DealSeventh(by="camera")
    if any(hand.dealt(seat) != SIXTH for seat in hand.live) or dealt in ledger.overturned.values():
        return
    served = _new_backs(view, hand.live)
    if len(served) < 2:
        return
    first, last = min(served.values()), max(served.values())
    # A knock to the camera stirs all the backs at once, also those of seats that have folded since.
    at_once = [seat for seat in ledger.names if served.get(seat, view.spots[seat].backs.new_at) == first]
    if sum(view.spots[seat].backs.grew_at < first for seat in at_once) > 1:
        return
    lacking = [seat for seat in hand.live if seat not in served]
    left = [seat for seat in lacking if view.boards[seat].gone_since < first]
    lacking = [seat for seat in lacking if seat not in left]
    if len(lacking) > len(served) or (lacking and view.now - last < PATIENCE):
        return
    untouched = [s for s in lacking if view.boards[s].is_seen and view.spots[s].changed_at < first - STOPPED]
    yield from (Fold(seat, by="camera") for seat in (*left, *untouched) if not ledger.is_vouched_for(seat))
    yield dealt


def shared_card(view: View, ledger: Ledger) -> Iterator[Event]:
    """One card alone in the middle. Unless the deck is short, it is somebody's mucked hole card."""
    hand = ledger.hand
    if hand.shared:
        yield from _second_look(view, ledger)
        return
    if any(hand.dealt(seat) != SIXTH for seat in hand.live):
        return
    if not hand.short_deck and set(ledger.shown) != set(hand.live):
        return
    match [lying for lying in view.strangers(None) if lying.since > view.spots[None].first_seen_at]:
        case [lying] if lying.visible:
            due = hand.short_deck and hand.short_deck.shared_card
            thrown = any(
                abs(board.gone_since - lying.since) < THROW_SECONDS for board in view.boards.values()
            )
            mucked = thrown and (lying.turned or not due)
            if not mucked and view.now - lying.since >= (GLANCE / 3 if due and not thrown else PATIENCE):
                seen = view.reading(lying)
                yield DealShared(seen.card, () if seen.sure else seen.readings, by="camera")


def _new_backs(view: View, live: Sequence[int]) -> dict[int, float]:
    """The seats that have just had a card face down, and when."""
    times = {seat: view.spots[seat].backs.new_at for seat in live}
    recently = max(view.street_time(SIXTH) + GLANCE / 3, max(times.values()) - STOPPED * len(live))
    served = {seat: time for seat, time in times.items() if time > recently}
    # A seat that left well before any other was served had only nudged its hole cards.
    served = {
        seat: time
        for seat, time in served.items()
        if any(served[other] < view.boards[seat].gone_since + STOPPED for other in served if other != seat)
        or len(served) == 1
    }
    # A back that lands squarely on others shows only as a stir, which counts if it came in its turn.
    stirred, landed = {}, recently
    for seat in live:
        stir = view.spots[seat].stirred_at
        if seat not in served and view.boards[seat].is_seen and stir > landed:
            stirred[seat] = stir
        landed = max(landed, served.get(seat, landed) - JITTER)
    enough = served and (len(stirred) <= len(served) or len(stirred) + len(served) == len(live))
    return served | stirred if enough else served


def _second_look(view: View, ledger: Ledger) -> Iterator[Event]:
    hand = ledger.hand
    if readings := hand.readings(None, SIXTH):
        for lying in view.spots[None].visible:
            event = DealShared(lying.card, by="camera")
            in_place = lying.since <= view.street_time(SIXTH + 1)
            if (
                in_place
                and lying.seen.sure
                and lying.card in (hand.shared, *readings)
                and not ledger.has_said(event)
            ):
                yield event
