"""Finds the move that lost a played round, or a line (sequence of moves) to better runs."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from addiction.engine import Board, Move
from addiction.engine.arguments import checked
from addiction.solver.bounds import Bounds
from addiction.solver.budget import Budget
from addiction.solver.planning import best_line
from addiction.solver.search import budget_of
from addiction.solver.solving import Solution, Verdict, replay

WORTH_TELLING = 0.25
"""The least gain to show: 28% higher odds of winning, or one more card if no redeal is left."""
BETTER_LINE_NODES = 1_500_000
"""A better line proves nothing, so its search stops after about a second even if there is time."""


class BetterLine(NamedTuple):
    line: tuple[Move, ...]
    """The moves from the round's first board, or none if redealing at once was best."""
    runs: tuple[int, ...]
    """The number of cards placed in each row after this line."""
    played_runs: tuple[int, ...]


class RoundReview(NamedTuple):
    verdict: Verdict = Verdict.UNKNOWN
    """Whether the round's first board can be won without another redeal."""
    line: tuple[Move, ...] = ()
    losing_move: int | None = None
    """The index of the played move that turned a board proved winnable into one proved lost."""
    winnable_moves: int | None = None
    """The most played moves after which the board is proved winnable."""
    lost_moves: int | None = None
    """The fewest played moves after which the board is proved lost."""
    better: BetterLine | None = None
    """If no win was found, any line found that beats the player's by `WORTH_TELLING`."""
    settled: bool = False
    """Whether every board of the round is proved winnable or lost."""


@checked
def review_round(
    start: Board,
    played: Sequence[Move],
    redeals_left: int,
    seconds: float = inf,
    *,
    nodes: float = inf,
    earlier: RoundReview | None = None,
) -> RoundReview:
    """Review the moves played from `start`. Raise `IllegalMove` if one of them is not legal.

    `earlier` is a previous review of the same round. Its findings are kept and not searched again.
    """
    budget = budget_of(seconds, nodes)
    earlier = earlier or RoundReview()
    bounds = Bounds.of(start, played)
    _restore_findings(bounds, earlier)
    if earlier.verdict is Verdict.UNKNOWN:
        bounds.search(0, budget.portion(1 / 3))
    bounds.narrow(budget if bounds.verdict is Verdict.WINNABLE else budget.portion(0.75))
    better = None
    if bounds.verdict is not Verdict.WINNABLE:
        better = _find_better_line(bounds, redeals_left, budget, earlier.better)
    if better and replay(start, better.line)[-1].is_solved:
        bounds.learn(0, Solution(Verdict.WINNABLE, better.line))
        better = None
    return RoundReview(
        bounds.verdict,
        bounds.line,
        bounds.losing_move,
        bounds.won if bounds.won >= 0 else None,
        bounds.lost if bounds.lost <= len(played) else None,
        better,
        settled=not bounds.undecided,
    )


def _restore_findings(bounds: Bounds, earlier: RoundReview) -> None:
    bounds.learn(0, Solution(earlier.verdict, earlier.line))
    if earlier.winnable_moves is not None:
        bounds.won = max(bounds.won, earlier.winnable_moves)
    if earlier.lost_moves is not None:
        bounds.lost = min(bounds.lost, earlier.lost_moves)


def _find_better_line(
    bounds: Bounds, redeals_left: int, budget: Budget, earlier: BetterLine | None
) -> BetterLine | None:
    from addiction.solver.kernels.values import worth

    start, end = bounds.boards[0], bounds.boards[-1]
    budget = Budget(budget.deadline, min(budget.nodes, BETTER_LINE_NODES), budget)
    lines = [best_line(start, redeals_left, budget), *([earlier.line] if earlier else [])]
    ends = {line: replay(start, line)[-1] for line in lines}
    line = max(ends, key=lambda line: (worth(ends[line], redeals_left), -len(line)))
    if worth(ends[line], redeals_left) < worth(end, redeals_left) + WORTH_TELLING:
        return None
    return BetterLine(line, ends[line].runs, end.runs)
