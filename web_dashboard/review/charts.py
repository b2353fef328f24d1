"""The running result over a season, placed in per cent of the plot so that it fits any screen."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from controller.money import HUNDRED
from controller.records.nights import Night
from controller.records.statistics import Standing

MOST_LINES = 8
LABEL_HEIGHT = 7.5


class Curve(NamedTuple):
    standing: Standing
    points: str
    label: float
    """How far down its name stands, moved clear of the others."""


class Chart(NamedTuple):
    curves: list[Curve]
    ticks: dict[int, float]
    first: Night
    last: Night


def running_results(nights: Sequence[Night], standings: Sequence[Standing]) -> Chart | None:
    """A line for each of the most regular players. `nights` come newest first."""
    counted = [standing for standing in standings if standing.result is not None]
    regulars = sorted(counted, key=lambda standing: -len(standing.results))[:MOST_LINES]
    if len(nights) < 2 or not regulars:
        return None
    regulars.sort(key=lambda standing: -(standing.result or 0))
    totals = [
        list(accumulate((standing.results.get(night.id) or 0 for night in reversed(nights)), initial=0))
        for standing in regulars
    ]
    ticks = _ticks(min(map(min, totals)), max(map(max, totals)))

    def down(amount: int) -> float:
        return round(100 * (ticks[-1] - amount) / (ticks[-1] - ticks[0]), 1)

    labels = _spread([down(line[-1]) for line in totals])
    curves = [
        Curve(
            standing,
            " ".join(f"{100 * n / len(nights):.1f},{down(total)}" for n, total in enumerate(line)),
            label,
        )
        for standing, line, label in zip(regulars, totals, labels, strict=True)
    ]
    return Chart(curves, {tick: down(tick) for tick in ticks}, nights[-1], nights[0])


def _ticks(low: int, high: int) -> range:
    """About five round amounts that span the two."""
    rough = max((high - low) / 5, HUNDRED)
    power = 10 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    return range(low // step * step, max(high, low + 1) + step, step)


def _spread(wanted: list[float]) -> list[float]:
    pushed_down = accumulate(wanted, lambda above, place: max(place, above + LABEL_HEIGHT))
    from_below = accumulate(
        reversed([*pushed_down]),
        lambda below, place: min(place, below - LABEL_HEIGHT),
        initial=100 + LABEL_HEIGHT,
    )
    return [*from_below][:0:-1]
