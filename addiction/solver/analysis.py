"""Finds whether a round could have been won, and which move lost it."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from addiction.engine import Board, Move
from addiction.engine.arguments import checked
from addiction.solver.bounds import Bounds
from addiction.solver.search import budget_of
from addiction.solver.solving import Verdict


class RoundAnalysis(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...]
    losing_move: int | None
    """The index of the played move that turned a board proved winnable into one proved lost."""


@checked
def analyse_round(
    start: Board, played: Sequence[Move], seconds: float = inf, *, nodes: float = inf
) -> RoundAnalysis:
    """Return the verdict and a winning line for `start`, and which of the played moves lost.

    Raise `IllegalMove` if a played move is not legal.
    """
    budget = budget_of(seconds, nodes)
    bounds = Bounds.of(start, played)
    bounds.search(0, budget.portion(0.5))
    bounds.narrow(budget)
    return RoundAnalysis(bounds.verdict, bounds.line, bounds.losing_move)
