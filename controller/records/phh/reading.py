"""Plays one hand history through the rules."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import accumulate, chain
from typing import Any, NamedTuple

from controller.errors import InputError
from controller.records.phh.fields import amount, count, money, read_start
from controller.rules import (
    UNKNOWN,
    Act,
    Card,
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

MOST_ACTIONS = 2000
LONGEST_ACTION = 100
"""Not counting its commentary."""

Events = tuple[Event, ...]

_HALF_KNOWN = re.compile(r"(?:10|[2-9tjqka])\?|\?[cdhs]")
_SEATS = {f"p{number}": number for number in range(1, 100)}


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
    read, unreadable = _read(fields["actions"], len(start.players), decimals)
    hand = Hand(chain([start], *read))
    faults = []
    for problem in hand.problems:
        action = bisect_left(list(accumulate(map(len, read))), problem.event)
        faults.append(Fault(action, describe(problem, "p{}".format, lambda units: money(units, decimals))))
    return Replay(name, (*faults, *unreadable), hand, decimals)


def _read(actions: list[Any], players: int, decimals: int) -> tuple[list[Events], list[Fault]]:
    """The events of each action, and the fault at which reading had to stop."""
    read: list[Events] = []
    held = [0] * (players + 1)
    try:
        for action in actions:
            if not isinstance(action, str):
                raise InputError("an action must be text, in quotes")
            seat, events, cards = _parse(action, decimals)
            if seat > players:
                raise InputError(f"there is no player p{seat}; this hand has p1 to p{players}")
            if cards:
                events = _deal(seat, held[seat], cards)
                held[seat] += len(cards)
            read.append(events)
    except InputError as error:
        return read, [Fault(len(read), str(error))]
    return read, []


# The same few thousand actions make up most of any file, and events never change.
@lru_cache(maxsize=8192)
def _parse(action: str, decimals: int) -> tuple[int, Events, tuple[Card, ...]]:
    """The seat concerned, if any, and then either events or the cards dealt to it."""
    text = action.partition("#")[0].strip()
    if len(text) > LONGEST_ACTION:
        raise InputError(f"an action is at most {LONGEST_ACTION} characters, not counting its commentary")
    match text.lower().split():
        case ["d", "dh", player, *cards] if cards and player in _SEATS:
            return _SEATS[player], (), _cards(cards)
        case [player, *words] if player in _SEATS and (event := _move(_SEATS[player], words, decimals)):
            return _SEATS[player], (event,), ()
        case ["d", "db", *cards]:
            if len(shared := _cards(cards)) != 1:
                raise InputError("the only shared card in stud is a single one on seventh street")
            return 0, (DealShared(shared[0]),), ()
        case []:
            return 0, (), ()
    raise InputError(f"{text!r} is not an action of stud")


def _move(seat: int, words: list[str], decimals: int) -> Event | None:
    match words:
        case ["f"]:
            return Fold(seat)
        case ["cc"]:
            return Act(seat, "call")
        case ["pb"]:
            return Act(seat, "bring_in")
        case ["cbr", total]:
            return Act(seat, "bet", amount=_total(total, decimals))
        case ["sm"]:
            return Muck(seat)
        case ["sm", *cards]:
            return Show(seat, () if cards == ["-"] else _cards(cards))
    return None


def _cards(words: list[str]) -> tuple[Card, ...]:
    """The format lets a rank or a suit alone be unknown, as in `K?`. Such a card decides nothing."""
    return parse_cards(_HALF_KNOWN.sub(UNKNOWN, "".join(words)))


@lru_cache(maxsize=8192)
def _deal(seat: int, held: int, cards: tuple[Card, ...]) -> Events:
    """A card's street follows from how many the seat holds."""
    if hole := cards[: max(THIRD - 1 - held, 0)]:
        rest = _deal(seat, held + len(hole), cards[len(hole) :])
        if rest and set(hole) == {UNKNOWN}:
            return rest  # The door card says as much.
        return (DealDown(seat, THIRD, (UNKNOWN,) * held + hole), *rest)
    return tuple(
        Deal(seat, street, card) if street < SEVENTH else DealDown(seat, street, (card,))
        for street, card in enumerate(cards, start=held + 1)
    )


def _total(text: str, decimals: int) -> int:
    if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text):
        raise InputError(f"{text!r} is not an amount; write it as 20 or 0.50")
    total = amount(Decimal(text), "a bet")
    if money(units := count(total, decimals), decimals) != total:
        raise InputError(f"{text} is the wrong size: it is finer than the stakes and the stacks")
    return units
