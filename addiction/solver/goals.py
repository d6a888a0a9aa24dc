"""What a search is asked for, and what it answers."""

from typing import NamedTuple

from addiction.engine import Board, Move


class Goal(NamedTuple):
    """What a search looks for if it finds no win. Every search stops at a win."""

    redeals_left: int = 0
    """If above 0, look for the best runs to redeal with. If 0, look for the most cards placed."""
    win_only: bool = False
    """Whether only a win counts, so that lost positions can be dropped."""
    shortest: bool = False
    """Whether every move counts towards a line's length, even one within column 0."""
    losing: Move | None = None
    """A first move that is already proved to lose, so that the search need not follow it."""


WIN = Goal(win_only=True)
SHORTEST_WIN = Goal(win_only=True, shortest=True)


class Outcome(NamedTuple):
    line: tuple[Move, ...]
    end: Board
    value: float
    complete: bool
    """Whether the search dropped no position, which proves that no line is better or shorter."""
    nodes: int
    """How many positions were examined."""
