"""Fits the chance that the solver wins the round after a redeal, given the four runs."""

import numpy as np
from tqdm import trange

from addiction.engine import Board, Variant, redeal
from addiction.engine.cards import SUITS
from addiction.solver.goals import Goal
from addiction.solver.kernels.beam import sweep
from addiction.solver.kernels.compiling import Array
from addiction.solver.kernels.memory import Memory
from addiction.solver.kernels.values import redeal_terms

SAMPLES = 7000
WIDTHS = (32, 256, 1024)
"""Together about as much as a hint searches."""
RIDGE = 0.1


def fit_redeal(variant: Variant) -> Array:
    top = len(variant.ranks)
    random = np.random.default_rng(0)
    # Even runs are the good ones, and four independent lengths would rarely be even.
    middles, spreads = random.uniform(-1, top, SAMPLES), random.uniform(0.5, 3.5, SAMPLES)
    runs = random.normal(middles, spreads, (4, SAMPLES)).T.round().clip(0, top).astype(int)
    wins = [
        _is_won(redeal(_with_runs(variant, runs[number]), f"fit-{number}", 1))
        for number in trange(SAMPLES, desc=f"{variant.name}, redeals")
    ]
    return _logistic_regression(redeal_terms(runs, top), np.array(wins))


def _with_runs(variant: Variant, runs: Array) -> Board:
    cells: list[str | None] = []
    for suit, run in zip(SUITS, runs, strict=True):
        cards = [rank + suit for rank in variant.ranks]
        cells += [*cards[:run], None, *cards[run:]]
    return Board(variant, tuple(cells))


def _is_won(board: Board) -> bool:
    for width in WIDTHS:
        outcome = sweep(board, Goal.WIN, Memory.allocate(width), bytearray(1))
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
