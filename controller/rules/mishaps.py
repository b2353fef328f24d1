"""The usual remedies for a deal that goes wrong."""

from __future__ import annotations

from dataclasses import replace

from controller.rules.events import Act, Mishap
from controller.rules.felt import Felt
from controller.rules.games import SIXTH, THIRD
from controller.rules.holding import HOLE, Holding


def remedy(felt: Felt, index: int, mishap: Mishap) -> None:
    """One hole card dealt up needs none: it is the door card."""
    felt.mishaps.append(mishap)
    match mishap.what:
        case "both_hole_cards_up" if mishap.seat:
            felt.set_aside += max(felt.holdings[mishap.seat].street, len(HOLE))
            felt.deal_out(mishap.seat)
            felt.void |= len(felt.players) < 2
        case "wrong_bring_in" if mishap.seat:
            _let_bring_in(felt, mishap.seat)
        case "out_of_turn":
            _take_back(felt, mishap.seat)
        case "early_street" if felt.latest == SIXTH and _has_action(felt, SIXTH):
            # Sixth street was being bet, so the early one is seventh, which came unseen.
            felt.set_aside += len(felt.live)
        case "early_street" if felt.latest > THIRD:
            _set_street_aside(felt, felt.latest)
        case "seventh_up" if felt.latest >= SIXTH:
            felt.reach_seventh(index)
        case "misdeal":
            felt.gather_the_deck()
        case "identical_cards":
            felt.void = True


def _has_action(felt: Felt, street: int) -> bool:
    return any(isinstance(event, Act) and not event.is_mark for _, event in felt.entries[street])


def _let_bring_in(felt: Felt, seat: int) -> None:
    """A bring-in entered by the pedal went to the seat that owed it, and was really this one's."""
    felt.brings_in = seat
    felt.entries[THIRD] = [
        (index, replace(event, seat=seat) if isinstance(event, Act) and event.move == "bring_in" else event)
        for index, event in felt.entries[THIRD]
    ]


def _take_back(felt: Felt, seat: int | None) -> None:
    """Drops the last action, if it is this seat's. An early fold stands."""
    entries = felt.entries[felt.latest]
    if entries and entries[-1][1].kind == "act" and seat in (None, entries[-1][1].seat):
        entries.pop()


def _set_street_aside(felt: Felt, street: int) -> None:
    felt.set_aside += bool(felt.shared)
    felt.middle = Holding()
    for holding in felt.holdings.values():
        if holding.street == street:
            felt.set_aside += not holding.shares_last
            holding.forget(street)
    # Whatever was entered since belongs to the betting that was unfinished.
    felt.entries[street - 1] += felt.entries[street]
    felt.entries[street] = []
    felt.left = {seat: min(when, street - 1) for seat, when in felt.left.items()}
    del felt.begun[street]
    felt.latest, felt.seventh_seen = street - 1, False
