"""Ever wider beam searches, until the caller has its answer or the time is up."""

import threading
from collections.abc import Iterator
from functools import cache
from time import monotonic
from typing import NamedTuple

from addiction.engine import MINI, Board, Move, deal

NARROWEST = 16
WIDEST = 1 << 17
GROWTH = 4


class Aim(NamedTuple):
    """What a search looks for. A win always comes first."""

    win_only: bool
    run_values: tuple[float, ...]
    """What a run of each length is worth."""
    stuck_value: float = 0
    """What it is worth that no card can move."""


class Outcome(NamedTuple):
    line: tuple[Move, ...]
    end: Board
    value: float
    complete: bool
    """Whether nothing was left out, so that no line is better, or as good and shorter."""


@cache
def warm_up() -> None:
    """Compiles the kernels or loads them from Numba's cache. No search counts this as its time."""
    from addiction.solver.kernels.beam import sweep

    sweep(deal(MINI, "1"), Aim(True, (0,) * MINI.width), 1, bytearray(1))


def deadline_in(seconds: float) -> float:
    warm_up()
    return monotonic() + seconds


def widening(board: Board, aim: Aim, deadline: float, widest: int = WIDEST) -> Iterator[Outcome]:
    """Each search's outcome. The first is so brief that it runs even when no time is left."""
    from addiction.solver.kernels.beam import sweep

    stop = bytearray(1)
    width = NARROWEST
    outcome = sweep(board, aim, width, stop)
    yield outcome
    while not outcome.complete and width < widest and (left := deadline - monotonic()) > 0:
        width = min(width * GROWTH, widest)
        # Compiled code has no portable clock, so it watches a byte that a timer sets.
        timer = threading.Timer(min(left, threading.TIMEOUT_MAX), stop.__setitem__, (0, 1))
        timer.start()
        try:
            outcome = sweep(board, aim, width, stop)
        finally:
            timer.cancel()
        yield outcome
