"""When a hand is over: the table was cleared, a new deal began, or it changed with the camera away."""

from math import inf

from controller.rules.games import SEVENTH, SIXTH
from controller.settings import SEATS
from controller.table.follower.ledger import Ledger
from controller.table.follower.round import GLANCE
from controller.table.follower.view import View

LIFTED_SECONDS = 45
"""How long all the live players may hold their seven cards before the table counts as cleared."""
NEW_DEAL_SECONDS = 20


def swept_at(view: View, ledger: Ledger) -> float | None:
    """If the hand is over, the time from which backs belong to the next one."""
    hand = ledger.hand
    if not any(map(hand.dealt, hand.live)):
        return None
    boards = [view.boards[seat] for seat in hand.live]
    cleared = inf
    if not any(map(view.is_on_table, hand.live)) and any(board.is_gone for board in boards):
        cleared = max(board.gone_since for board in boards if board.place or board.is_gone)
    if view.now - cleared >= (LIFTED_SECONDS if _may_be_lifted(view, ledger) else GLANCE):
        return view.now - GLANCE
    return _new_deal(view, ledger, cleared)


def still_matches(view: View, ledger: Ledger) -> bool:
    """After a gap: whether the table can still be this hand's. Boards that left meanwhile are marked gone."""
    hand = ledger.hand
    dealt = [seat for seat in hand.live if hand.dealt(seat) and view.spots[seat].sighting]
    seen = [seat for seat in dealt if view.boards[seat].is_seen]
    missing = [seat for seat in dealt if seat not in seen]
    # One street can be caught up with. Of two, nobody can say which card came first.
    grown = [seat for seat in seen if len(view.strangers(seat)) > 1 and view.spots[seat].backs]
    others = [seat for seat in missing if any(lying.seen.sure for lying in view.strangers(seat))]
    bare = [seat for seat in missing if _is_bare(view, seat)]
    if (len(grown) > 1 and hand.street < SIXTH) or len(others) > (1 if len(seen) > 1 else 0):
        return False
    if not ledger.seen_by_camera:
        return True
    for seat in bare:
        view.boards[seat].leave(view.now)
    return bool(seen) or not bare


def _is_bare(view: View, seat: int) -> bool:
    sighting = view.spots[seat].sighting
    return sighting is not None and len(sighting.faces) + len(sighting.covered) / 2 < view.card_area / 2


def _may_be_lifted(view: View, ledger: Ledger) -> bool:
    hand = ledger.hand
    if hand.void or (ledger.shown and (hand.ruling or hand.street == SEVENTH)):
        return False
    if hand.street == SEVENTH:
        return hand.ruling is None
    got_back = any(view.spots[seat].backs.grew_at > view.street_time(SIXTH) for seat in hand.live)
    turned_down = any(view.boards[seat].turned_down_at < inf for seat in hand.live)
    return hand.street == SIXTH and not turned_down and (got_back or hand.ruling is None)


def _new_deal(view: View, ledger: Ledger, cleared: float) -> float | None:
    hand = ledger.hand
    away = [seat for seat in SEATS if not view.is_on_table(seat)]
    since = max(view.begun_at, view.now - NEW_DEAL_SECONDS)
    backs = {seat: time for seat in away if since < (time := view.spots[seat].backs.since) < inf}
    doors = [
        seat
        for seat in away
        if [lying.since > view.begun_at and not lying.turned for lying in view.strangers(seat)] == [True]
        # A board that was tapped in may lie where the camera cannot see it.
        and (seat not in hand.live or view.boards[seat].is_gone or seat in backs or hand.ruling)
    ]
    over = hand.ruling or hand.void or cleared < inf
    # Live players put their seven cards down again. Those who are out get none.
    dealt_anew = len(backs) > 1 and (hand.ruling or not backs.keys() <= {*hand.live})
    if (over and (dealt_anew or len(doors) > 1)) or len(doors) > 2:
        return min([view.now, *backs.values()])
    return None
