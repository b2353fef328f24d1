"""The fields that set a hand up: game, stakes, stacks and house rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

from controller.errors import InputError
from controller.rules import GAMES, HOUSE_CHOICES, PRESETS, SEATS, Game, HouseRules, Player, Stakes, Start

VARIANTS = {"F7S": GAMES["stud"], "F7S/8": GAMES["stud8"], "FR": GAMES["razz"]}
REQUIRED = ("variant", "antes", "bring_in", "small_bet", "big_bet", "starting_stacks", "actions")

MOST_MONEY = 10**12
MOST_DECIMALS = 8
CENTS = 2
BOTTOMLESS = 10**30
"""Stands for a stack written as `inf`, which the format uses for one that is not known."""


def read_start(fields: Mapping[str, Any]) -> tuple[Start, int]:
    """The first event of a hand, and how many decimals its amounts have."""
    variant = str(fields.get("variant", "F7S"))
    if not (game := VARIANTS.get(variant.strip().upper())):
        raise InputError(f"unknown variant {variant[:20]!r}; only {', '.join(VARIANTS)} can be replayed")
    if missing := [key for key in REQUIRED if key not in fields]:
        raise InputError(f"the hand lacks {', '.join(missing)}")
    stacks, antes = _amounts(fields, "starting_stacks"), _amounts(fields, "antes")
    if not 2 <= len(stacks) <= len(SEATS):
        raise InputError(f"starting_stacks must list 2 to {len(SEATS)} players, not {len(stacks)}")
    if len(antes) != len(stacks):
        raise InputError(f"there are {len(antes)} antes for {len(stacks)} players")
    if not all(stacks):
        raise InputError("starting_stacks must be more than zero")
    if len(antes) == 2:
        antes.reverse()  # As the format has it.
    bets = [amount(fields[key], key) for key in ("bring_in", "small_bet", "big_bet")]
    chip = [amount(fields["_chip"], "_chip")] if "_chip" in fields else []
    stake_decimals = _decimals(antes + bets)
    decimals = max(stake_decimals, _decimals(stacks + chip))
    bring_in, small_bet, big_bet = [count(bet, decimals) for bet in bets]
    # A stack with cents in it does not make chips smaller than the stakes need.
    smallest = count(chip[0], decimals) if chip else 10 ** (decimals - stake_decimals)
    stakes = Stakes(
        count(max(antes), decimals), bring_in, small_bet, big_bet, smallest, _antes_are_dead(fields, antes)
    )
    players = tuple(
        Player(seat, f"p{seat}", stack=count(stack, decimals), ante=count(ante, decimals))
        for seat, stack, ante in zip(SEATS, stacks, antes, strict=False)
    )
    return Start(game, stakes, players, _house(fields.get("_house_rules", "casino"), game)), decimals


def amount(value: object, key: str) -> int | Decimal:
    if type(value) is int and 0 <= value <= MOST_MONEY:
        return value
    if isinstance(value, float):
        value = Decimal(str(value))
    if isinstance(value, bool) or not isinstance(value, int | Decimal) or value != value:
        raise InputError(f"{key} must be a number")
    if key == "starting_stacks" and value == float("inf"):
        return BOTTOMLESS
    if not 0 <= value <= MOST_MONEY or round(value, MOST_DECIMALS) != value:
        raise InputError(f"{key} must be from 0 to {MOST_MONEY:,}, with at most {MOST_DECIMALS} decimals")
    return value


def count(value: int | Decimal, decimals: int) -> int:
    """An amount as a count of the smallest unit."""
    return int(value * 10**decimals if decimals else value)


def money(units: int, decimals: int) -> int | Decimal:
    """The opposite of `count`."""
    whole, part = divmod(units, 10**decimals)
    return Decimal(units).scaleb(-decimals) if part else int(whole)


def _amounts(fields: Mapping[str, Any], key: str) -> list[int | Decimal]:
    if not isinstance(fields[key], list):
        raise InputError(f"{key} must be a list, with a number for each player")
    return [amount(value, key) for value in fields[key]]


def _decimals(amounts: list[int | Decimal]) -> int:
    most = 0
    for value in amounts:
        if not isinstance(value, int) and value % 1:
            most = max(most, CENTS, -int(value.normalize().as_tuple().exponent))
    return most


def _antes_are_dead(fields: Mapping[str, Any], antes: list[int | Decimal]) -> bool:
    """Whether the main pot takes the antes whole, rather than as wagers to be matched."""
    paid_for_all = antes.count(0) == len(antes) - 1
    return paid_for_all or not fields.get("ante_trimming_status", len(set(antes)) == 1)


def _house(given: object, game: Game) -> HouseRules:
    """A preset, or a table of the settings that differ from its `preset`."""
    if not isinstance(given, dict):
        if preset := PRESETS.get(_spelling(given)):
            return preset
        raise InputError(f"_house_rules must be {', '.join(PRESETS)} or a table of settings")
    settings: dict[str, Any] = {
        _spelling(key): _spelling(value) if isinstance(value, str) else value for key, value in given.items()
    }
    preset = _house(str(settings.pop("preset", "casino")), game)
    if "open_pair" in settings:
        settings["open_pair_stud8" if game.low else "open_pair_stud"] = settings.pop("open_pair")
    if unknown := [key for key in settings if key not in HOUSE_CHOICES]:
        raise InputError(f"there is no house rule {unknown[0][:40]!r}; there are {', '.join(HOUSE_CHOICES)}")
    return replace(preset, **settings)


def _spelling(name: object) -> str:
    """`Deal order` and `deal-order` are `deal_order`."""
    return "_".join(str(name).lower().replace("-", " ").split())
