"""Writes hands whose betting is known."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from math import inf
from typing import Any

import tomli_w

from controller.errors import InputError
from controller.records.phh.fields import BOTTOMLESS, VARIANTS, money
from controller.rules import PRESETS, UNKNOWN, Action, Hand
from controller.rules.games import SEVENTH, THIRD

NOTATION = {"bring_in": "pb", "check": "cc", "call": "cc", "fold": "f"}


def dumps(hand: Hand, decimals: int = 0, **extra: Any) -> str:
    """One hand as a `.phh` file. With `decimals=2`, 150 is written as 1.50. `extra` adds optional fields."""
    return tomli_w.dumps(_fields(hand, decimals) | extra)


def dump_all(hands: Mapping[str, Hand], decimals: int = 0) -> str:
    """Named hands as a `.phhs` file."""
    return tomli_w.dumps({str(name): _fields(hand, decimals) for name, hand in hands.items()})


def _fields(hand: Hand, decimals: int) -> dict[str, Any]:
    paid, net, stakes = hand.paid, hand.net, hand.stakes
    if not hand.betting_known or paid is None or net is None:
        raise InputError("only a finished hand whose betting is known can be written as PHH")
    won = (hand.ruling and hand.ruling.amounts) or {}
    # Nobody counts stacks at a live table, but an all-in's was exactly what it put in.
    stacks = [
        player.stack or (paid[player.seat] if player.seat in hand.all_in else None) for player in hand.players
    ]
    antes = [money(ante, decimals) for ante in hand.antes.values()]
    return {
        "variant": next(code for code, game in VARIANTS.items() if game.name == hand.game.name),
        "ante_trimming_status": not stakes.dealer_antes,
        "antes": antes[::-1] if len(antes) == 2 else antes,
        "bring_in": money(stakes.bring_in, decimals),
        "small_bet": money(stakes.small_bet, decimals),
        "big_bet": money(stakes.big_bet, decimals),
        "starting_stacks": [
            inf if stack is None or stack >= BOTTOMLESS else money(stack, decimals) for stack in stacks
        ],
        "actions": list(_actions(hand, decimals)),
        "seats": [player.seat for player in hand.players],
        "players": [player.name for player in hand.players],
        "winnings": [money(won.get(player.seat, 0), decimals) for player in hand.players],
        "_chip": money(stakes.chip, decimals),
        "_house_rules": next((name for name in PRESETS if PRESETS[name] == hand.house), asdict(hand.house)),
    }


def _actions(hand: Hand, decimals: int) -> Iterator[str]:
    names = {player.seat: f"p{number}" for number, player in enumerate(hand.players, start=1)}
    seats = list(names)
    for street in range(THIRD, hand.betting_street + 1):
        if len(seats) < 2:
            break
        if street == SEVENTH and hand.shared:
            yield f"d db {hand.shared}"
        else:
            yield from (f"d dh {names[seat]} {_dealt(hand, seat, street)}" for seat in seats)
        for action in hand.actions:
            if action.street == street:
                yield f"{names[action.seat]} {_notation(action, decimals)}"
                if action.verb == "fold":
                    seats.remove(action.seat)
    for seat in hand.show_order:
        if hand.has_shown(seat):
            yield f"{names[seat]} sm {''.join(hand.cards(seat))}"
    for seat in (*hand.folded, *hand.mucked):
        if seat in seats:
            yield f"{names[seat]} sm"


def _dealt(hand: Hand, seat: int, street: int) -> str:
    # At a live table, nobody knows in which order a shown hand got its down cards.
    cards = [UNKNOWN] * SEVENTH
    if hand.strict:
        cards[: len(hand.cards(seat))] = hand.cards(seat)
    cards[THIRD - 1 : THIRD - 1 + len(hand.board(seat))] = hand.board(seat)
    dealt = "".join(cards[:THIRD] if street == THIRD else cards[street - 1 : street])
    others = hand.readings(seat, street - 1) if cards[street - 1] is not UNKNOWN else ()
    return f"{dealt} # or {' or '.join(others)}" if others else dealt


def _notation(action: Action, decimals: int) -> str:
    text = NOTATION.get(action.verb) or f"cbr {money(action.total, decimals)}"
    return f"{text} # implied" if action.implied else text
