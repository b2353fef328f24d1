"""What the reader saw."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from controller.rules.cards import Card


@dataclass(frozen=True, eq=False)
class Index:
    """The rank and suit in a card's corner."""

    card: Card
    confidence: float
    """The chance that this is a whole index, and that it shows this card."""
    sure: bool
    """Whether to act on it unasked."""
    x: float
    y: float
    """The point midway between rank and suit, in pixels."""
    dx: float
    dy: float
    """From the middle of the rank to the middle of the suit: about half the index's height."""
    odds: NDArray[np.float32]
    """The chance of each card, in the order of DECK, if this is an index at all. They sum to one."""


@dataclass(frozen=True, eq=False)
class Reading:
    STRIDE: ClassVar[int] = 8
    """The side, in pixels, of a cell of `faces` and `backs`."""

    indices: tuple[Index, ...]
    """Every corner found, doubtful ones too, the most confident first."""
    cards: tuple[Index, ...]
    """One for each card: its best corner, with the evidence of the others."""
    faces: NDArray[np.float32]
    backs: NDArray[np.float32]
    """For each cell, the chance that it shows a card's face, and a card's back."""
