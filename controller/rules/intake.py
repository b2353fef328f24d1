"""Lays each event on the felt. Every function here answers with what is odd about its event, if anything."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from controller.rules import events as e
from controller.rules.answers import Oddity, Problem
from controller.rules.cards import UNKNOWN
from controller.rules.felt import Count, Felt
from controller.rules.games import SEATS, SEVENTH, SIXTH, STREETS, THIRD
from controller.rules.holding import HOLE, LAST, Holding
from controller.rules.mishaps import remedy

DOWN_PLACES = {THIRD: HOLE, SEVENTH: (LAST,)}


def take_in(felt: Felt, index: int, event: e.Event) -> None:
    seat = getattr(event, "seat", None)
    oddity: Oddity | None
    if felt.end and not isinstance(event, e.Overrule | e.Correct):
        oddity = "hand_over"
    elif seat is not None and seat not in felt.players:
        oddity = "no_such_seat"
    else:
        oddity = _INTAKE[type(event)](felt, index, event)
    if oddity:
        felt.problems.append(Problem(index, oddity, seat))


def _dealt_in(felt: Felt, index: int, event: e.DealtIn) -> Oddity | None:
    player = event.player
    if player.seat not in SEATS or (felt.strict and player.stack is None):
        return "no_such_seat"
    felt.players[player.seat] = player
    felt.holdings.setdefault(player.seat, Holding())
    felt.order_from(next(iter(felt.players)))
    return None


def _next_card(felt: Felt, index: int, seat: int, street: int) -> Oddity | None:
    if seat in felt.left:
        return "not_in_hand"
    felt.last_card = index
    if street == SEVENTH:
        felt.seventh_seen = True
    early = False
    if street not in felt.begun:
        early = felt.strict and street > felt.latest and felt.street < street - 1
        felt.begin(index, street)
    if felt.left and len(felt.live) < 2:
        return "hand_over"
    return "early_card" if early else None


def _deal(felt: Felt, index: int, event: e.Deal) -> Oddity | None:
    holding, place = felt.holdings[event.seat], event.street - 1
    if event.street not in STREETS or (place == LAST and holding.shares_last):
        return "extra_card"
    oddity = None
    if event.street > holding.street:
        oddity = _next_card(felt, index, event.seat, event.street)
        holding.reach(event.street)
    holding.name(place, event.card, event.readings, index, sure=event.by != "camera")
    holding.turn_up(place)
    return oddity


def _deal_down(felt: Felt, index: int, event: e.DealDown) -> Oddity | None:
    holding = felt.holdings[event.seat]
    places = DOWN_PLACES.get(event.street)
    if not places or len(event.cards) > len(places) or holding.street == SEVENTH:
        return "extra_card"
    oddity = _next_card(felt, index, event.seat, event.street)
    if event.street == SEVENTH:
        holding.reach(SEVENTH)
    for place, card in enumerate(event.cards, places[0]):
        if card is not UNKNOWN:
            holding.name(place, card, (), index, sure=True)
    return oddity


def _deal_seventh(felt: Felt, index: int, event: e.DealSeventh) -> None:
    if SEVENTH not in felt.begun:
        felt.last_card = index
        # A person may say so only after its first bet.
        felt.seventh_seen = event.by == "camera"
    felt.reach_seventh(index)


def _deal_shared(felt: Felt, index: int, event: e.DealShared) -> Oddity | None:
    if not felt.live or (felt.strict and SEVENTH in felt.begun):
        return "extra_card"
    oddity = None if felt.shared else _next_card(felt, index, felt.live[0], SEVENTH)
    felt.reach_seventh(index)
    felt.middle.reach(SEVENTH)
    felt.middle.name(LAST, event.card, event.readings, index, sure=event.by != "camera")
    for seat in felt.live:
        felt.holdings[seat].share(event.card)
    return oddity


def _cannot_act(felt: Felt, seat: int, street: int) -> Oddity | None:
    if street not in STREETS:
        return "no_betting"
    if not felt.strict:
        return None
    if seat in felt.left:
        return "not_in_hand"
    if len(felt.live) < 2:
        return "hand_over"
    return "early_action" if not felt.entries[street] and felt.street < street else None


def _act(felt: Felt, index: int, event: e.Act) -> Oddity | None:
    street = event.street or felt.latest
    if oddity := "wrong_size" if (event.amount or 0) < 0 else _cannot_act(felt, event.seat, street):
        return oddity
    felt.entries[street].append((index, event))
    if event.move != "all_in":
        felt.last_wager = index
    elif not event.is_mark:
        felt.last_wager = felt.last_all_in[street] = index
    return None


def _fold(felt: Felt, index: int, event: e.Fold) -> Oddity | None:
    seat = event.seat
    street = event.street or max(felt.holdings[seat].street, THIRD)
    if oddity := _cannot_act(felt, seat, street):
        return oddity
    if seat in felt.left:
        # A tap says more than the camera did: that it was this seat's turn.
        if event.by == "camera" or seat in felt.mucked:
            return None
        street = min(street, felt.left[seat])
        felt.forget_fold(seat)
    elif not _may_leave(felt, event):
        return None
    felt.leave(seat, min(street, felt.latest))
    felt.entries[felt.left[seat]].append((index, event))
    return None


def _may_leave(felt: Felt, event: e.Fold | e.Muck) -> bool:
    """The last hand left has won, and a tabled hand that the camera loses has only been swept."""
    return len(felt.live) > 1 and not (event.by == "camera" and felt.holdings[event.seat].is_tabled)


def _muck(felt: Felt, index: int, event: e.Muck) -> Oddity | None:
    if event.seat in felt.left or not _may_leave(felt, event):
        return None
    if not felt.strict:
        if felt.latest < SIXTH:
            return _fold(felt, index, e.Fold(event.seat, by=event.by))
        felt.reach_seventh(index)
    _note_showing(felt, index, event)
    felt.leave(event.seat, felt.latest)
    felt.mucked.append(event.seat)
    return None


def _show(felt: Felt, index: int, event: e.Show) -> Oddity | None:
    holding = felt.holdings[event.seat]
    if event.seat in felt.left:
        # Hand histories record folded hands that were shown for fun.
        return None if felt.strict else "not_in_hand"
    if not felt.strict and holding.reveals_seventh(event.cards):
        felt.reach_seventh(index)
    _note_showing(felt, index, event)
    if twice := [card for card in event.cards if card is not UNKNOWN and event.cards.count(card) > 1]:
        felt.problems.append(Problem(index, "duplicate_card", event.seat, card=twice[0]))
    fits = holding.show(event, felt.shared, index)
    return None if fits or event.by == "camera" else "wrong_cards_shown"


def _note_showing(felt: Felt, index: int, event: e.Show | e.Muck) -> None:
    felt.first_show = felt.first_show or index
    if felt.strict:
        felt.entries[felt.latest].append((index, event))


def _count_pots(felt: Felt, index: int, event: e.CountPots) -> Oddity | None:
    if any(amount is not None and amount < 0 for amount in event.amounts):
        return "wrong_size"
    for pot, amount in enumerate(event.amounts):
        if amount is not None:
            felt.counts[pot] = Count(amount, index, len(event.amounts))
    return None


def _correct(felt: Felt, index: int, event: e.Correct) -> Oddity | None:
    holding, place = (felt.middle, LAST) if event.seat is None else (felt.holdings[event.seat], event.place)
    if not 0 <= place < len(holding.own):
        return "no_such_card"
    holding.name(place, event.card, (), index, sure=True)
    if holding.is_up(place):
        holding.turn_up(place)
    return None


def _change_game(felt: Felt, index: int, event: e.ChangeGame) -> None:
    felt.game = event.game


def _overrule(felt: Felt, index: int, event: e.Overrule) -> Oddity | None:
    named = {*event.high, *event.low}
    if not named or not named <= felt.players.keys():
        return "no_such_seat"
    felt.overrules.append(event)
    return None


def _end(felt: Felt, index: int, event: e.End) -> None:
    felt.end = event
    felt.overrules = []  # Those so far are part of what was announced.


_INTAKE: dict[type, Callable[[Felt, int, Any], Oddity | None]] = {
    e.Start: lambda felt, index, event: "no_such_event",
    e.DealtIn: _dealt_in,
    e.DealtOut: lambda felt, index, event: felt.deal_out(event.seat),
    e.DealtFirst: lambda felt, index, event: felt.order_from(event.seat),
    e.Deal: _deal,
    e.DealDown: _deal_down,
    e.DealSeventh: _deal_seventh,
    e.DealShared: _deal_shared,
    e.Act: _act,
    e.Fold: _fold,
    e.Show: _show,
    e.Muck: _muck,
    e.CountPots: _count_pots,
    e.Correct: _correct,
    e.ChangeGame: _change_game,
    e.Overrule: _overrule,
    e.Mishap: remedy,
    e.End: _end,
}
