"""What a search is asked for, and what it answers."""

from enum import Enum, auto
from typing import NamedTuple

from addiction.engine import Board, Move


class Goal(Enum):
    """What to look for short of a win. Every search takes a win that it comes across."""

    WIN = auto()
    """Nothing, so lost positions can be dropped."""
    REDEAL = auto()
    """The runs after which a redeal is most likely to be winnable."""
    CARDS = auto()
    """The most cards placed, and among equals a position where no card can move."""


class Outcome(NamedTuple):
    line: tuple[Move, ...]
    end: Board
    value: float
    complete: bool
    """Whether nothing was left out, so that no line is better, or as good and shorter."""
