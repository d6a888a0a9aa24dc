"""Ever wider beam searches, until the caller has its answer or the budget is spent."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from math import inf
from threading import TIMEOUT_MAX, Timer
from time import monotonic

from addiction.engine import VARIANTS, Board, deal
from addiction.solver.budget import Budget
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


def budget_of(seconds: float, nodes: float = inf) -> Budget:
    warm_up()
    return Budget(monotonic() + seconds, nodes)


def widening(board: Board, goal: Goal, budget: Budget, widest: int = WIDEST) -> Iterator[Outcome]:
    """Each search's outcome. The first is so brief that it runs even when the budget is spent."""
    from addiction.solver.kernels.beam import sweep
    from addiction.solver.kernels.memory import Memory

    width, began = NARROWEST, monotonic()
    with suppress(MemoryError):
        outcome = sweep(board, goal, Memory.allocate(width), bytearray(1))
        while True:
            budget.spend(outcome.nodes)
            yield outcome
            if outcome.complete or width >= widest or budget.is_spent:
                return
            took, began = max(monotonic() - began, 1e-6), monotonic()
            repeats = min(budget.seconds / took, budget.nodes / max(outcome.nodes, 1))
            width = min(_next_width(width, repeats), widest)
            with _alarm(budget.seconds) as stop:
                outcome = sweep(board, goal, Memory.allocate(width), stop, nodes=budget.nodes)


def _next_width(width: int, repeats: float) -> int:
    """A search cut short finds no win, so the last is sized to use up what is left."""
    if repeats > 3 * GROWTH:
        return GROWTH * width
    return int(width * max(1.25, 0.85 * repeats))


@contextmanager
def _alarm(seconds: float) -> Iterator[bytearray]:
    """Compiled code has no portable clock, so it watches a byte that a timer sets."""
    stop = bytearray(1)
    timer = Timer(min(seconds, TIMEOUT_MAX), stop.__setitem__, (0, 1))
    try:
        timer.start()
    except RuntimeError as error:  # no room for the thread's stack
        raise MemoryError from error
    try:
        yield stop
    finally:
        timer.cancel()
