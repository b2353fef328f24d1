"""Third street: who is dealt in, and who was dealt to first."""

from collections.abc import Collection, Mapping
from itertools import combinations, pairwise
from math import inf
from statistics import median

from controller.rules.games import THIRD
from controller.settings import SEATS, Settings
from controller.table.follower.round import TOGETHER, Round, first_of
from controller.table.follower.view import View

HELD_SECONDS = 15
"""Backs that left a zone longer than this before the first door card were the deck or the muck."""


def door_round(view: View, settings: Settings, players: Collection[int], swept_at: float) -> Round:
    """`players` are the seats known to expect cards."""
    offers = {seat: view.strangers(seat) for seat in SEATS}
    doors = {seat: first_of(cards) for seat, cards in offers.items() if cards}
    first_door = min((lying.since for lying in doors.values()), default=view.now)
    bystanders = {*settings.sitting_out, settings.dealer_seat}
    seats = {*players, *(seat for seat in SEATS if offers[seat])}
    seats |= {
        seat for seat in SEATS if seat not in bystanders and _got_backs(view, seat, swept_at, first_door)
    }

    landed = {seat: lying.since for seat, lying in doors.items()}
    holes = {seat: view.spots[seat].backs.since for seat in doors if view.spots[seat].backs.since < inf}
    after_dealer = (settings.dealer_seat or 0) + 1
    first = min(
        doors or seats or SEATS,
        key=lambda seat: (
            _disorder(seat, _without_lone_lead(landed)),
            _disorder(seat, holes),
            _disorder(seat, landed),
            (seat - after_dealer) % len(SEATS),
        ),
    )
    return Round(view, THIRD, sorted(seats, key=lambda seat: (seat - first) % len(SEATS)))


def has_hole_cards(view: View, seat: int, swept_at: float) -> bool:
    return _got_backs(view, seat, swept_at, view.now)


def _got_backs(view: View, seat: int, swept_at: float, when: float) -> bool:
    spot = view.spots[seat]
    still_there = len(spot.backs) > view.card_area / 3
    return (
        spot.backs.new_at >= swept_at
        and spot.backs.new_at > -inf
        and (still_there or spot.backs.seen_at > when - HELD_SECONDS)
    )


def _without_lone_lead(landed: Mapping[int, float]) -> Mapping[int, float]:
    """A card that came well before the rest may be a hole card, and then says nothing about the order."""
    seats = sorted(landed, key=landed.__getitem__)
    lead, *gaps = [landed[later] - landed[sooner] for sooner, later in pairwise(seats)] or [0]
    alone = lead > TOGETHER + median(gaps or [0])
    return {seat: landed[seat] for seat in seats[alone:]}


def _disorder(first: int, times: Mapping[int, float]) -> int:
    """How many pairs of cards came in the wrong order, if the deal began at this seat."""
    clockwise = sorted(times, key=lambda seat: (seat - first) % len(SEATS))
    return sum(times[sooner] > times[later] for sooner, later in combinations(clockwise, 2))
