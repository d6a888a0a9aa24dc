"""Decides whether a board can be won without a redeal."""

from collections.abc import Iterable
from enum import StrEnum
from math import inf
from typing import NamedTuple

from addiction.engine import Board, IllegalMove, Move
from addiction.engine.arguments import checked
from addiction.solver.budget import Budget
from addiction.solver.goals import SHORTEST_WIN, WIN
from addiction.solver.search import WIDEST, budget_of, deciding, widening

SMALL_BOARD = 24
"""Up to this many cards, searching everything for the shortest win takes only milliseconds."""


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()


@checked
def solve(board: Board, seconds: float = inf, *, nodes: float = inf) -> Solution:
    """Return the verdict on the board, with the winning moves if it is winnable.

    The engine has replayed every win, and only a complete search gives `unwinnable`.
    """
    return solve_by(board, budget_of(seconds, nodes))


def solve_by(
    board: Board, budget: Budget, widest: int = WIDEST, losing: Move | None = None
) -> Solution:
    """Solve within the budget. `losing` is a move from this board that is proved to lose."""
    solution = Solution(Verdict.UNKNOWN)
    small = len(board.variant.cards) <= SMALL_BOARD
    goal = (SHORTEST_WIN if small else WIN)._replace(losing=losing)
    for outcome in (widening if small else deciding)(board, goal, budget, widest):
        if outcome.end.is_solved:
            solution = Solution(Verdict.WINNABLE, outcome.line)
            if not small:
                break
        elif outcome.complete:
            return Solution(Verdict.UNWINNABLE)
    replay(board, solution.moves)
    return solution


def replay(board: Board, moves: Iterable[Move]) -> list[Board]:
    """Return the board before each move and after the last, or raise `IllegalMove`."""
    boards = [board]
    for move in moves:
        if move not in boards[-1].legal_moves:
            raise IllegalMove(f"{move} is not a legal move here.")
        boards.append(boards[-1].after(move))
    return boards
