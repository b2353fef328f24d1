"""Holds what the table announced against what was true."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from controller.rules import Card
from controller.table.prompt import Cue, Prompt
from vision.simulator.dealer import Truth

LATE = 2.0
"""Seconds after the last card rests. By then the players have stopped waiting."""
EARLY = 1.0
"""A card can be read while it still slides."""


class Kind(StrEnum):
    WRONG_OPENER = "wrong opener"
    WRONG_PAYOUT = "wrong payout"
    LEAK = "leak"
    QUESTION = "question"
    FIX = "fix"
    """An opener or a ruling that was missing or late."""


class Fault(NamedTuple):
    time: float
    kind: Kind
    about: str


class Shown(NamedTuple):
    time: float
    prompt: Prompt


@dataclass
class Scorecard:
    truth: Sequence[Truth]
    faults: list[Fault] = field(default_factory=list)
    delays: list[float] = field(default_factory=list)
    """For each opener and ruling that was announced."""

    def hand_at(self, time: float) -> Truth:
        return self.truth[max(bisect_right(self.truth, time, key=lambda hand: hand.start) - 1, 0)]

    def count(self, kind: Kind) -> int:
        return sum(fault.kind is kind for fault in self.faults)

    def mark(self, shown: Sequence[Shown]) -> None:
        """Score the night's prompts, each with the time at which it appeared."""
        began: dict[int, float] = {}
        by_hand: defaultdict[float, list[Shown]] = defaultdict(list)
        for time, prompt in shown:
            # A hand can be won and closed between two frames, and is then seen only as the last one.
            if prompt.last and prompt.last.hand in began:
                closed = Prompt("", prompt.game, prompt.stakes, (), outcome=prompt.last)
                by_hand[began[prompt.last.hand]].append(Shown(time, closed))
            if prompt.hand is not None:
                by_hand[began.setdefault(prompt.hand, self.hand_at(time).start)].append(Shown(time, prompt))
        for truth in self.truth:
            prompts = by_hand[truth.start]
            wrongs = {(fault.kind, fault.about): fault for fault in reversed([*_wrongs(truth, prompts)])}
            self.faults += wrongs.values()
            self._time(truth, prompts)
        self.faults.sort()

    def _time(self, truth: Truth, shown: list[Shown]) -> None:
        for street in truth.streets:
            if street.first and street.stands:
                right = (at for at, p in shown if (p.street, p.first) == (street.street, street.first))
                self._wait(street.time, min(right, default=None), f"street {street.street}")
        right = (at for at, p in shown if p.outcome and p.outcome.ruling.shares == truth.shares)
        self._wait(truth.decided, min(right, default=None), "ruling")

    def _wait(self, due: float, came: float | None, what: str) -> None:
        if came is None:
            self.faults.append(Fault(due, Kind.FIX, f"{what} missing"))
            return
        self.delays.append(max(came - due, 0))
        if came - due > LATE:
            self.faults.append(Fault(due, Kind.FIX, f"{what} {came - due:.1f} s late"))


def _wrongs(truth: Truth, shown: list[Shown]) -> Iterator[Fault]:
    secrets = truth.script.secrets
    for time, prompt in shown:
        if prompt.cue in (Cue.BRING_IN, Cue.OPENS) and prompt.seat:
            dealt = [s for s in truth.streets if s.street == prompt.street and s.time < time + EARLY]
            if not dealt or dealt[-1].first != prompt.seat:
                yield Fault(time, Kind.WRONG_OPENER, f"seat {prompt.seat} on street {prompt.street}")
        if prompt.outcome and (shares := prompt.outcome.ruling.shares) != truth.shares:
            paid = ", ".join(f"{share} to seat {seat}" for seat, share in shares.items())
            yield Fault(time, Kind.WRONG_PAYOUT, paid)
        for card in secrets.intersection(_named(prompt)):
            yield Fault(time, Kind.LEAK, card)


def _named(prompt: Prompt) -> Iterator[Card]:
    for seat in (*prompt.seats, *(prompt.outcome.seats if prompt.outcome else ())):
        for public in (*seat.board, *seat.tabled):
            yield public.likely[0] if public.likely else public.card
    if prompt.shared:
        yield prompt.shared.card
