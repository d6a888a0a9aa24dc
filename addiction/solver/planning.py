"""The line that hints follow."""

from typing import NamedTuple

from addiction.engine import Board, Move
from addiction.solver.search import Aim, Outcome, deadline_in, widening
from addiction.solver.solving import Verdict, replay, solve_by

WIDEST = 1 << 15


class Plan(NamedTuple):
    outlook: Verdict
    moves: tuple[Move, ...]


def plan(board: Board, redeals_left: int, seconds: float) -> Plan:
    """A win, or else the way to the best redeal, or else the best way to end the game."""
    deadline = deadline_in(seconds)
    outlook, moves = solve_by(board, deadline - 0.3 * seconds, WIDEST)
    if outlook is Verdict.WINNABLE:
        return Plan(outlook, moves)
    lengths = tuple(range(board.variant.width))
    best = _best(board, Aim(False, lengths), deadline - 0.02 * seconds)
    moves, end = best.line, best.end
    if not redeals_left:
        for ending in widening(end, Aim(False, lengths, 1000), deadline, WIDEST):
            if not ending.end.legal_moves:
                moves += ending.line
                break
    won = replay(board, moves)[-1].is_solved
    return Plan(Verdict.WINNABLE if won else outlook, moves)


def _best(board: Board, aim: Aim, deadline: float) -> Outcome:
    outcomes = widening(board, aim, deadline, WIDEST)
    return max(outcomes, key=lambda outcome: (outcome.value, -len(outcome.line)))
