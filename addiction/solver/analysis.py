"""Whether a round could have been won, and which move threw the win away."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from addiction.engine import Board, Move
from addiction.solver.bounds import Bounds
from addiction.solver.search import budget_of
from addiction.solver.solving import Verdict


class RoundAnalysis(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...]
    losing_move: int | None
    """The index of the played move from a board proved winnable to one proved unwinnable."""


def analyse_round(
    start: Board, played: Sequence[Move], seconds: float = inf, *, nodes: float = inf
) -> RoundAnalysis:
    """The verdict and line are for `start`. Raises `IllegalMove` if `played` does not replay."""
    budget = budget_of(seconds, nodes)
    bounds = Bounds.of(start, played)
    bounds.search(0, budget.share(0.5))
    bounds.bisect(budget)
    return RoundAnalysis(bounds.verdict, bounds.line, bounds.losing_move)
