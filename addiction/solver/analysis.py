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
        between = range(won + 1, lost)
        untried = [index for index in between if index not in undecided]
        if not untried:
            undecided.clear()
            continue
        index = untried[len(untried) // 2]
        found, rest = solve_by(boards[index], deadline - left + left / len(between).bit_length())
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
