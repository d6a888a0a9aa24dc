"""The line that hints follow."""

from math import inf
from typing import NamedTuple

from addiction.engine import Board, Move
from addiction.solver.budget import Budget
from addiction.solver.goals import Goal
from addiction.solver.search import budget_of, widening
from addiction.solver.solving import Verdict, replay, solve_by

WIDEST = 1 << 15
"""Keeps a hint's search under 128 MB, however long it may take."""


class Plan(NamedTuple):
    outlook: Verdict
    """The verdict on the board itself, without a redeal."""
    moves: tuple[Move, ...]


def plan(board: Board, redeals_left: int, seconds: float = inf, *, nodes: float = inf) -> Plan:
    """A win, or else the way to the best redeal, or else the best way to end the game.

    Without a redeal the line always ends the game. With one, it may be empty: redeal at once.
    """
    budget = budget_of(seconds, nodes)
    outlook, moves = solve_by(board, budget.share(0.75), WIDEST)
    if outlook is Verdict.WINNABLE:
        return Plan(outlook, moves)
    moves = best_line(board, redeals_left, budget.share(0.9))
    if not redeals_left:
        moves += _ending(replay(board, moves)[-1])
    return Plan(Verdict.WINNABLE if replay(board, moves)[-1].is_solved else outlook, moves)


def best_line(board: Board, redeals_left: int, budget: Budget) -> tuple[Move, ...]:
    """The way to the best redeal, or without one to the most cards placed."""
    outcomes = widening(board, Goal(redeals_left), budget, WIDEST)
    best = max(outcomes, key=lambda outcome: (outcome.value, -len(outcome.line)), default=None)
    return best.line if best else ()


def _ending(board: Board) -> tuple[Move, ...]:
    """A line after which no card can move.

    Play can cycle only if a card moves within the first column. Such a move is never the only one:
    while that column has a gap, one of the lowest cards is still outside it.
    """
    moves = []
    while not board.is_solved and board.legal_moves:
        moves.append(next(move for move in board.legal_moves if move.source.col or move.target.col))
        board = board.after(moves[-1])
    return tuple(moves)
