"""Which light shows which pattern: a pure function of the Prompt, so lights can leak nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from controller.devices.patterns import Pattern
from controller.rules.games import FIFTH
from controller.settings import SEATS
from controller.table.camera import CameraState
from controller.table.prompt import Aiming, Cue, Outcome, Prompt, Topic

LAMPS = ("small bet", "big bet", "split", "attention")

_BETTING = (Cue.BRING_IN, Cue.OPENS, Cue.TO_ACT)
_SEAT_PATTERNS = {
    Cue.BRING_IN: Pattern.BRING_IN,
    Cue.OPENS: Pattern.STEADY,
    Cue.TO_ACT: Pattern.STEADY,
    Cue.SHOW: Pattern.SHOW,
    Cue.WHICH_CARD: Pattern.ASK,
}
_QUESTIONS = (Topic.UNSERVED, Topic.EXTRA_CARD, Topic.DUPLICATE, Topic.MISHAP)


@dataclass(frozen=True)
class Lights:
    seats: tuple[Pattern, ...] = (Pattern.OFF,) * len(SEATS)
    small_bet: Pattern = Pattern.OFF
    big_bet: Pattern = Pattern.OFF
    split: Pattern = Pattern.OFF
    attention: Pattern = Pattern.OFF

    @classmethod
    def only(cls, place: int) -> Self:
        """One steady light, by its place `in_order`, counted from 1."""
        lamps = (_steady(len(SEATS) + lamp == place) for lamp in range(1, len(LAMPS) + 1))
        return cls(tuple(_steady(seat == place) for seat in SEATS), *lamps)

    @property
    def in_order(self) -> tuple[Pattern, ...]:
        """All twelve, in the order of the panel's chain of pixels."""
        return (*self.seats, self.small_bet, self.big_bet, self.split, self.attention)


DARK = Lights()


def lights_for(prompt: Prompt, wiring: Mapping[int, int] | None = None) -> Lights:
    """`wiring` is `Settings.lights`. With it `Lights.seats` is in the wiring's order, else by seat."""
    if prompt.aiming:
        return _aiming(prompt.aiming)
    winners = _winners(prompt.outcome) if prompt.cue is Cue.DECIDED and prompt.outcome else {}
    by_seat = winners or {prompt.seat: _SEAT_PATTERNS.get(prompt.cue, Pattern.OFF)}
    seat_at = {light: light for light in SEATS if light not in (wiring or {})}
    seat_at |= {light: seat for seat, light in (wiring or {}).items()}
    big = _big_bet(prompt)
    betting = prompt.cue in _BETTING and prompt.limit is not None
    return Lights(
        seats=tuple(by_seat.get(seat_at.get(light, 0), Pattern.OFF) for light in SEATS),
        small_bet=_steady(betting and not big),
        big_bet=_steady(betting and (big or prompt.either_bet)),
        split=_steady(len(winners) > 1),
        attention=_attention(prompt),
    )


def _steady(lit: bool) -> Pattern:
    return Pattern.STEADY if lit else Pattern.OFF


def _aiming(aiming: Aiming) -> Lights:
    lights = Lights.only(aiming.light) if aiming.light else Lights((Pattern.AIMING,) * len(SEATS))
    return replace(lights, attention=Pattern.AIMING)


def _big_bet(prompt: Prompt) -> bool:
    return (prompt.street or 0) >= FIFTH or (prompt.limit or 0) > prompt.stakes.small_bet


def _winners(outcome: Outcome) -> dict[int | None, Pattern]:
    pots = outcome.ruling.pots
    high = {seat for pot in pots if pot.high for seat in pot.high.winners}
    low = {seat for pot in pots if pot.low for seat in pot.low.winners}
    return {
        # A pot that nobody contested has neither a high nor a low.
        **dict.fromkeys(outcome.ruling.winners, Pattern.LOW if outcome.game == "razz" else Pattern.HIGH),
        **dict.fromkeys(low, Pattern.LOW),
        **dict.fromkeys(high & low, Pattern.HIGH_AND_LOW),
    }


def _attention(prompt: Prompt) -> Pattern:
    """Flashing asks for the dealer now. Steady is a fault that can wait for the end of the hand."""
    asking = prompt.cue in (Cue.WHICH_CARD, Cue.VOID) or any(
        note.topic in _QUESTIONS for note in prompt.notices
    )
    if asking or prompt.camera in (CameraState.STALLED, CameraState.LOST):
        return Pattern.ASK
    return _steady(not prompt.saving or prompt.camera in (CameraState.SEARCHING, CameraState.UNAIMED))
