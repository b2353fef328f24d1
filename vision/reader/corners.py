"""Pools the corners of each card into one reading of it."""

from collections.abc import Sequence
from dataclasses import replace

from controller.rules.cards import DECK
from vision.reader.reading import Index

_PLAUSIBLE = 0.05


def pool(indices: Sequence[Index], sure_from: float) -> tuple[Index, ...]:
    """One index for each card. The indices come most confident first."""
    groups: dict[str, list[Index]] = {}
    for index in indices:
        # A doubtful corner belongs to a better one of the same piece of card, if it could be that card.
        owners = (
            card
            for card, (best, *_) in groups.items()
            if index.odds[DECK.index(card)] > _PLAUSIBLE and _on_one_card(best, index)
        )
        card = index.card if index.card in groups else next(owners, index.card)
        groups.setdefault(card, []).append(index)
    return tuple(_together(corners, sure_from) for corners in groups.values())


def _together(corners: list[Index], sure_from: float) -> Index:
    best, *others = corners
    agreeing = [other.confidence for other in others if other.card == best.card and _on_one_card(best, other)]
    # Corners share their print and their light, so a second one is worth only half a new look.
    confidence = 1 - (1 - best.confidence) * (1 - max(agreeing, default=0)) ** 0.5
    return replace(best, confidence=confidence, sure=confidence >= sure_from)


def _on_one_card(one: Index, other: Index) -> bool:
    """Whether the two lie as corners of one card do, seen from any reasonable angle."""
    step = complex(one.dx, one.dy)
    turn = complex(other.dx, other.dy) / step
    away = complex(other.x - one.x, other.y - one.y) / step
    if abs(turn + 1) < 0.35:
        return 2 < away.real < 14 and abs(away.imag) < 10
    return abs(turn - 1) < 0.25 and abs(away.real) < 2 and 2.5 < abs(away.imag) < 10
