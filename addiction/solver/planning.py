"""Plans the line of moves that hints follow."""

from math import inf
from typing import NamedTuple

from addiction.engine import Board, Move
from addiction.engine.arguments import checked
from addiction.solver.budget import Budget
from addiction.solver.goals import Goal
from addiction.solver.search import budget_of, widening
from addiction.solver.solving import Verdict, replay, solve_by

WIDEST = 1 << 15
"""The widest beam for a hint. It keeps the search under 128 MB, whatever its time limit."""


class Plan(NamedTuple):
    outlook: Verdict
    """Whether the board can be won without a redeal."""
    moves: tuple[Move, ...]


@checked
def plan(board: Board, redeals_left: int, seconds: float = inf, *, nodes: float = inf) -> Plan:
    """Return a winning line, or else the line to the best redeal, or else to the most cards placed.

    With no redeal left, the line always ends the game. With one, an empty line means redeal now.
    """
    budget = budget_of(seconds, nodes)
    outlook, moves = solve_by(board, budget.portion(0.75), WIDEST)
    if outlook is Verdict.WINNABLE:
        return Plan(outlook, moves)
    moves = best_line(board, redeals_left, budget.portion(0.9))
    if not redeals_left:
        moves += _ending(replay(board, moves)[-1])
    return Plan(Verdict.WINNABLE if replay(board, moves)[-1].is_solved else outlook, moves)


def best_line(board: Board, redeals_left: int, budget: Budget) -> tuple[Move, ...]:
    """Return the line to the best redeal, or with no redeal left to the most cards placed."""
    outcomes = widening(board, Goal(redeals_left), budget, WIDEST)
    best = max(outcomes, key=lambda outcome: (outcome.value, -len(outcome.line)), default=None)
    return best.line if best else ()


def _ending(board: Board) -> tuple[Move, ...]:
    """Return a line after which no card can move.

    Play can cycle only if a card moves within column 0, so such moves are skipped. There is always
    another: while that column has a gap, one of the lowest cards is still outside it.
    """
    moves = []
    while not board.is_solved and board.legal_moves:
        moves.append(next(move for move in board.legal_moves if move.source.col or move.target.col))
        board = board.after(moves[-1])
    return tuple(moves)
