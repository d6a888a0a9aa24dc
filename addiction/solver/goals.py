"""What a search is asked for, and what it answers."""

from typing import NamedTuple

from addiction.engine import Board, Move


class Goal(NamedTuple):
    """What to look for short of a win. Every search takes a win that it comes across."""

    redeals_left: int = 0
    """With some, the runs that make the game likeliest to be won. With none, the most cards."""
    win_only: bool = False
    """Look for nothing else, so that lost positions can be dropped."""
    shortest: bool = False
    """Count every move, even that of a card from row to row in column 0."""


WIN = Goal(win_only=True)
SHORTEST_WIN = Goal(win_only=True, shortest=True)


class Outcome(NamedTuple):
    line: tuple[Move, ...]
    end: Board
    value: float
    complete: bool
    """Whether nothing was left out, so that no line is better, or as good and shorter."""
    nodes: int
    """How many positions were examined."""
