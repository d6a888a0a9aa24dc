"""Ever larger searches, until the caller has its answer or the budget is spent."""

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
PROVING_EFFORT = {True: 8, False: 1}
"""A proof's nodes for each of a beam's, by whether runs are locked. Free runs are hard to prove."""
SLOTS_PER_WIDTH = 32


@cache
def warm_up() -> None:
    """Compiles the kernels or loads them from Numba's cache. No search counts this as its time."""
    from addiction.solver.kernels.beam import sweep
    from addiction.solver.kernels.memory import Memory
    from addiction.solver.kernels.proof import Prover

    for variant in VARIANTS.values():
        Prover(deal(variant, "1"), 1).advance(1, bytearray(1))
        for goal in (WIN, *map(Goal, range(variant.redeals + 1))):
            sweep(deal(variant, "1"), goal, Memory.allocate(1), bytearray(1))


def budget_of(seconds: float, nodes: float = inf) -> Budget:
    warm_up()
    return Budget(monotonic() + seconds, nodes)


def widening(board: Board, goal: Goal, budget: Budget, widest: int = WIDEST) -> Iterator[Outcome]:
    """Each search's outcome. The first is so brief that it runs even when the budget is spent."""
    from addiction.solver.kernels.beam import sweep
    from addiction.solver.kernels.memory import Memory

    width, began, had = NARROWEST, monotonic(), budget.nodes
    with suppress(MemoryError):
        outcome = sweep(board, goal, Memory.allocate(width), bytearray(1))
        while True:
            budget.spend(outcome.nodes)
            yield outcome
            if outcome.complete or width >= widest or budget.is_spent:
                return
            # What the caller spent between two beams grows with them, so it counts as theirs.
            repeats = budget.seconds / max(monotonic() - began, 1e-6)
            if had < inf:
                repeats = min(repeats, budget.nodes / (had - budget.nodes))
            width, began, had = min(_next_width(width, repeats), widest), monotonic(), budget.nodes
            with _alarm(budget.seconds) as stop:
                outcome = sweep(board, goal, Memory.allocate(width), stop, nodes=budget.nodes)


def deciding(board: Board, budget: Budget, widest: int = WIDEST) -> Iterator[Outcome]:
    """The outcomes of beams, which find wins early, and of a proof that goes on between them."""
    from addiction.solver.kernels.proof import Prover

    effort = PROVING_EFFORT[board.variant.locked_runs]
    with suppress(MemoryError):
        prover = Prover(board, SLOTS_PER_WIDTH * widest)
        for turn, outcome in enumerate(widening(board, WIN, budget, widest)):
            yield outcome
            if turn and not budget.is_spent:
                with _alarm(budget.seconds) as stop:
                    outcome = prover.advance(min(effort * outcome.nodes, budget.nodes), stop)
                budget.spend(outcome.nodes)
                yield outcome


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
