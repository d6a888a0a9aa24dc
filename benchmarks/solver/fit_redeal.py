"""Fits the chance that the solver wins after a redeal, given the runs and the redeals left."""

from collections.abc import Iterator

import numpy as np
from tqdm import tqdm

from addiction.engine import Board, Variant, redeal
from addiction.engine.cards import SUITS
from addiction.solver.goals import WIN, Goal
from addiction.solver.kernels.beam import sweep
from addiction.solver.kernels.compiling import Array
from addiction.solver.kernels.memory import Memory
from addiction.solver.kernels.values import HORIZON, redeal_terms

SAMPLES = 7000
WIDTHS = (32, 256, 1024)
"""Together about as much as a hint searches."""
RIDGE = 0.1


def fit_redeal(variant: Variant) -> Iterator[Array]:
    """The weights for 1, 2, ... redeals left. Each set must be saved before the next is fitted."""
    top = len(variant.ranks)
    random = np.random.default_rng(0)
    # Even runs are the good ones, and four independent lengths would rarely be even.
    middles, spreads = random.uniform(-1, top, SAMPLES), random.uniform(0.5, 3.5, SAMPLES)
    runs = random.normal(middles, spreads, (4, SAMPLES)).T.round().clip(0, top).astype(int)
    boards = [redeal(_with_runs(variant, row), f"fit-{n}", 1) for n, row in enumerate(runs)]
    terms = redeal_terms(runs, top)
    chances = np.array(
        [_is_won(board) for board in tqdm(boards, f"{variant.name}, redeals")], float
    )
    yield _logistic_regression(terms, chances)
    lost = np.flatnonzero(chances == 0)
    for left in range(1, HORIZON):
        # A lost round is worth as much as the best redeal that it can reach.
        for number in tqdm(lost, f"{variant.name}, {left + 1} redeals"):
            outcome = sweep(boards[number], Goal(left), Memory.allocate(WIDTHS[1]), bytearray(1))
            chances[number] = 1 / (1 + np.exp(-outcome.value))
        yield _logistic_regression(terms, chances)


def _with_runs(variant: Variant, runs: Array) -> Board:
    cells: list[str | None] = []
    for suit, run in zip(SUITS, runs, strict=True):
        cards = [rank + suit for rank in variant.ranks]
        cells += [*cards[:run], None, *cards[run:]]
    return Board(variant, tuple(cells))


def _is_won(board: Board) -> bool:
    for width in WIDTHS:
        outcome = sweep(board, WIN, Memory.allocate(width), bytearray(1))
        if outcome.end.is_solved or outcome.complete:
            break
    return outcome.end.is_solved


def _logistic_regression(terms: Array, wins: Array) -> Array:
    weights = np.zeros(terms.shape[1])
    for _ in range(15):
        chances = 1 / (1 + np.exp(-terms @ weights))
        slope = terms.T @ (chances - wins) + RIDGE * weights
        curvature = terms.T * (chances * (1 - chances)) @ terms + RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, slope)
    return weights
