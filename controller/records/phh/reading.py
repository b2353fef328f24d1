"""Plays one hand history through the rules."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from controller.errors import InputError
from controller.records.phh.fields import amount, count, money, read_start
from controller.rules import (
    UNKNOWN,
    Act,
    Deal,
    DealDown,
    DealShared,
    Event,
    Fold,
    Hand,
    Muck,
    Show,
    parse_cards,
)
from controller.rules.english import describe
from controller.rules.games import SEVENTH, THIRD

MOST_ACTIONS = 10_000
LONGEST_ACTION = 100
"""Not counting its commentary."""


class Fault(NamedTuple):
    action: int | None
    """An index into the hand's `actions`; None for a fault elsewhere."""
    message: str


@dataclass(frozen=True, slots=True)
class Replay:
    name: str
    problems: tuple[Fault, ...] = ()
    hand: Hand | None = None
    decimals: int = 0
    """The hand counts money in units this many decimals smaller than the file's."""

    @property
    def net(self) -> list[int | Decimal] | None:
        """Each player's gain, in the file's units. None for a hand that is unfinished or has problems."""
        net = self.hand.net if self.hand and not self.problems else None
        return None if net is None else [money(gain, self.decimals) for gain in net.values()]


def replay(name: str, fields: Mapping[str, Any]) -> Replay:
    """Checks and pays a hand, given as its TOML table."""
    try:
        start, decimals = read_start(fields)
        if not isinstance(fields["actions"], list) or len(fields["actions"]) > MOST_ACTIONS:
            raise InputError(f"actions must be a list of at most {MOST_ACTIONS:,}")
    except InputError as error:
        return Replay(name, (Fault(None, str(error)),))
    events: list[Event] = [start]
    sources = [0]
    dealt = dict.fromkeys(range(1, len(start.players) + 1), 0)
    unreadable = []
    for index, action in enumerate(fields["actions"]):
        try:
            read = _read(action, dealt, decimals)
        except InputError as error:
            unreadable.append(Fault(index, str(error)))
            break
        events += read
        sources += [index] * len(read)
    hand = Hand(events)
    faults = [
        Fault(sources[problem.event], describe(problem, "p{}".format, lambda units: money(units, decimals)))
        for problem in hand.problems
    ]
    return Replay(name, (*faults, *unreadable), hand, decimals)


def _read(action: object, dealt: dict[int, int], decimals: int) -> tuple[Event, ...]:
    if not isinstance(action, str):
        raise InputError("an action must be text, in quotes")
    text = action.partition("#")[0].strip()
    if len(text) > LONGEST_ACTION:
        raise InputError(f"an action is at most {LONGEST_ACTION} characters, not counting its commentary")
    match text.lower().split():
        case ["d", "dh", player, *cards] if cards:
            seat = _seat(player, len(dealt))
            events, dealt[seat] = _deal(seat, dealt[seat], "".join(cards))
            return events
        case []:
            return ()
    return (_event(text, len(dealt), decimals),)


# The same few thousand actions make up most of any file, and events never change.
@lru_cache(maxsize=4096)
def _event(text: str, players: int, decimals: int) -> Event:
    match text.lower().split():
        case [player, "f"]:
            return Fold(_seat(player, players))
        case [player, "cc" | "pb" as move]:
            return Act(_seat(player, players), "call" if move == "cc" else "bring_in")
        case [player, "cbr", total]:
            return Act(_seat(player, players), "bet", amount=_total(total, decimals))
        case [player, "sm"]:
            return Muck(_seat(player, players))
        case [player, "sm", *cards]:
            return Show(_seat(player, players), () if cards == ["-"] else parse_cards("".join(cards)))
        case ["d", "db", *cards]:
            if len(shared := parse_cards("".join(cards))) != 1:
                raise InputError("the only shared card in stud is a single one on seventh street")
            return DealShared(shared[0])
    raise InputError(f"{text!r} is not an action of stud")


@lru_cache(maxsize=4096)
def _deal(seat: int, held: int, text: str) -> tuple[tuple[Event, ...], int]:
    """The events of a deal to a seat that holds so many cards, and how many it holds afterwards."""
    cards = parse_cards(text)
    hole = cards[: max(THIRD - 1 - held, 0)]
    events: list[Event] = [DealDown(seat, THIRD, (UNKNOWN,) * held + hole)] if hole else []
    for street, card in enumerate(cards[len(hole) :], start=held + len(hole) + 1):
        events.append(Deal(seat, street, card) if street < SEVENTH else DealDown(seat, street, (card,)))
    return tuple(events), held + len(cards)


@lru_cache(maxsize=128)
def _seat(player: str, players: int) -> int:
    if not re.fullmatch(f"p[1-{players}]", player):
        raise InputError(f"there is no player {player!r}; this hand has p1 to p{players}")
    return int(player[1])


def _total(text: str, decimals: int) -> int:
    if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text):
        raise InputError(f"{text!r} is not an amount; write it as 20 or 0.50")
    total = amount(Decimal(text), "a bet")
    if money(units := count(total, decimals), decimals) != total:
        raise InputError(f"{text} is the wrong size: it is finer than the stakes and the stacks")
    return units
