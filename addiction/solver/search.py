"""Runs ever larger searches, until the caller has its answer or the budget is spent."""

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
"""The proof's nodes for each node of a beam, by `locked_runs`. Proofs seldom end with free runs."""
SLOTS_PER_WIDTH = 32
"""The most slots in the proof's hash table, as a multiple of the widest beam."""


@cache
def warm_up() -> None:
    """Compile the kernels or load them from Numba's cache. This is outside any search's budget."""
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
    """Yield the outcomes of ever wider beams. The first is brief, and runs even with no budget."""
    from addiction.solver.kernels.beam import sweep
    from addiction.solver.kernels.memory import Memory

    width, began, nodes_before = NARROWEST, monotonic(), budget.nodes
    with suppress(MemoryError):
        outcome = sweep(board, goal, Memory.allocate(width), bytearray(1))
        while True:
            budget.spend(outcome.nodes)
            yield outcome
            if outcome.complete or width >= widest or budget.is_spent:
                return
            # Count how many times the last step fits in the budget. The step includes the caller's
            # work between two beams, because that work grows with the beam.
            repeats = budget.seconds / max(monotonic() - began, 1e-6)
            if nodes_before < inf:
                repeats = min(repeats, budget.nodes / (nodes_before - budget.nodes))
            width, began, nodes_before = (
                min(_next_width(width, repeats), widest),
                monotonic(),
                budget.nodes,
            )
            with _alarm(budget.seconds) as stop:
                outcome = sweep(board, goal, Memory.allocate(width), stop, nodes=budget.nodes)


def deciding(board: Board, goal: Goal, budget: Budget, widest: int = WIDEST) -> Iterator[Outcome]:
    """Yield the outcomes of beams, which find wins early, and of a proof that runs between them."""
    from addiction.solver.kernels.proof import Prover

    effort = PROVING_EFFORT[board.variant.locked_runs]
    with suppress(MemoryError):
        prover = Prover(board, SLOTS_PER_WIDTH * widest, goal)
        for beams_before, outcome in enumerate(widening(board, goal, budget, widest)):
            yield outcome
            if beams_before and not budget.is_spent:
                with _alarm(budget.seconds) as stop:
                    outcome = prover.advance(min(effort * outcome.nodes, budget.nodes), stop)
                budget.spend(outcome.nodes)
                yield outcome


def _next_width(width: int, repeats: float) -> int:
    """Return the next beam's width, if the budget allows the last beam `repeats` more times.

    A beam that is cut short finds no win, so the final one is sized to fit what is left.
    """
    if repeats > 3 * GROWTH:
        return GROWTH * width
    return int(width * max(1.25, 0.85 * repeats))


@contextmanager
def _alarm(seconds: float) -> Iterator[bytearray]:
    """Yield a byte that a timer sets after `seconds`. Compiled code has no portable clock."""
    stop = bytearray(1)
    timer = Timer(min(seconds, TIMEOUT_MAX), stop.__setitem__, (0, 1))
    try:
        timer.start()
    except RuntimeError as error:  # There is no memory for the thread's stack.
        raise MemoryError from error
    try:
        yield stop
    finally:
        timer.cancel()
