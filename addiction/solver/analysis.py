"""Whether a round could have been won, and which move threw the win away."""

from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

from addiction.engine import Board, Move
from addiction.solver.search import deadline_in
from addiction.solver.solving import Verdict, replay, solve_by


class RoundAnalysis(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...]
    losing_move: int | None
    """The index of the played move from a board proved winnable to one proved unwinnable."""


def analyse_round(start: Board, played: Sequence[Move], seconds: float) -> RoundAnalysis:
    """The verdict and line are for `start`. Raises `IllegalMove` if `played` does not replay."""
    deadline = deadline_in(seconds)
    boards = replay(start, played)
    verdict, line = solve_by(start, deadline - seconds / 2)
    if boards[-1].is_solved:
        shorter = verdict is Verdict.WINNABLE and len(line) < len(played)
        return RoundAnalysis(Verdict.WINNABLE, line if shorter else tuple(played), None)
    if verdict is Verdict.UNWINNABLE:
        return RoundAnalysis(verdict, line, None)

    # Every board before a winnable one is winnable, and every board after a lost one is lost.
    won = 0 if verdict is Verdict.WINNABLE else -1
    lost = len(boards)
    undecided: set[int] = set()
    while lost - won > 1 and (left := deadline - monotonic()) > 0:
        index = _next_to_try(range(won + 1, lost), undecided)
        share = left / (lost - won - 1).bit_length()
        found, rest = solve_by(boards[index], monotonic() + share)
        if found is Verdict.WINNABLE:
            won = index
            if verdict is not Verdict.WINNABLE:
                verdict, line = found, (*played[:index], *rest)
        elif found is Verdict.UNWINNABLE:
            lost = index
        else:
            undecided.add(index)
    if lost == 0:
        verdict = Verdict.UNWINNABLE
    return RoundAnalysis(verdict, line, won if 0 <= won == lost - 1 < len(played) else None)


def _next_to_try(between: range, undecided: set[int]) -> int:
    """Bisects. Later boards are easier, so it looks past those that it could not decide."""
    hard = max(undecided.intersection(between), default=between.start - 1)
    choices = range(hard + 1, between.stop) or [i for i in between if i not in undecided] or between
    return choices[len(choices) // 2]
