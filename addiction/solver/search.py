"""Ever wider beam searches, until the caller has its answer or the time is up."""

from collections.abc import Iterator
from functools import cache
from threading import TIMEOUT_MAX, Timer
from time import monotonic

from addiction.engine import VARIANTS, Board, deal
from addiction.solver.goals import WIN, Goal, Outcome

NARROWEST = 16
WIDEST = 1 << 17
GROWTH = 4


@cache
def warm_up() -> None:
    """Compiles the kernels or loads them from Numba's cache. No search counts this as its time."""
    from addiction.solver.kernels.beam import sweep
    from addiction.solver.kernels.memory import Memory

    for variant in VARIANTS.values():
        for goal in (WIN, *map(Goal, range(variant.redeals + 1))):
            sweep(deal(variant, "1"), goal, Memory.allocate(1), bytearray(1))


def deadline_in(seconds: float) -> float:
    warm_up()
    return monotonic() + seconds


def widening(board: Board, goal: Goal, deadline: float, widest: int = WIDEST) -> Iterator[Outcome]:
    """Each search's outcome. The first is so brief that it runs even when no time is left."""
    from addiction.solver.kernels.beam import sweep
    from addiction.solver.kernels.memory import Memory

    stop = bytearray(1)
    width = NARROWEST
    began = monotonic()
    outcome = sweep(board, goal, Memory.allocate(width), stop)
    yield outcome
    while not outcome.complete and width < widest and (now := monotonic()) < deadline:
        width = min(_next_width(width, now - began, deadline - now), widest)
        began = now
        # Compiled code has no portable clock, so it watches a byte that a timer sets.
        timer = Timer(min(deadline - now, TIMEOUT_MAX), stop.__setitem__, (0, 1))
        timer.start()
        try:
            outcome = sweep(board, goal, Memory.allocate(width), stop)
        finally:
            timer.cancel()
        yield outcome


def _next_width(width: int, took: float, left: float) -> int:
    """A search cut short finds no win, so the last is sized to use up the time that is left."""
    if left > 3 * GROWTH * took:
        return GROWTH * width
    return int(width * max(1.25, 0.85 * left / took))
