"""Seventh street: a new back at the live seats, or one card shared by all."""

from collections.abc import Iterator

from controller.rules import UNKNOWN, DealSeventh, DealShared, Event, Fold
from controller.rules.games import SIXTH
from controller.table.follower.ledger import Ledger
from controller.table.follower.round import GLANCE, PATIENCE, STOPPED
from controller.table.follower.view import View


def seventh(view: View, ledger: Ledger) -> Iterator[Event]:
    hand = ledger.hand
    dealt = DealSeventh(by="camera")
    if any(hand.dealt(seat) != SIXTH for seat in hand.live) or dealt in ledger.overturned.values():
        return
    times = {seat: view.spots[seat].new_back_at for seat in hand.live}
    last = max(times.values())
    recently = max(view.street_time(SIXTH) + GLANCE / 3, last - STOPPED * len(hand.live))
    served = [seat for seat in hand.live if times[seat] > recently]
    if not served:
        return
    # A back that lands squarely on others shows only as a stir.
    stirs = {seat: view.spots[seat].stirred_at for seat in hand.live if view.boards[seat].is_seen}
    stirred = [seat for seat in stirs if stirs[seat] > recently and seat not in served]
    if len(stirred) <= len(served) or len(stirred) + len(served) == len(hand.live):
        times |= {seat: stirs[seat] for seat in stirred}
        served += stirred
    if len(served) < 2:
        return
    first = min(times[seat] for seat in served)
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
        case [lying] if lying.visible and lying.card is not UNKNOWN:
            due = hand.short_deck and hand.short_deck.shared_card
            thrown = any(abs(board.gone_since - lying.since) < STOPPED for board in view.boards.values())
            on_the_muck = lying.turned and thrown
            if not on_the_muck and view.now - lying.since >= (GLANCE / 3 if due and not thrown else PATIENCE):
                seen = view.reading(lying)
                yield DealShared(seen.card, () if seen.sure else seen.readings, by="camera")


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
