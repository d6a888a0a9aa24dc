"""What a position is worth to each goal, as a table over the lengths of its four runs."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from addiction.solver.goals import Goal
from addiction.solver.kernels.compiling import Array
from addiction.solver.kernels.fitted import fitted


@cache
def run_values(goal: Goal, top: int, locked: bool) -> Array:
    runs = np.indices([top + 1] * 4).reshape(4, -1).T
    if goal is Goal.REDEAL:
        # The order of the rows does not matter, which leaves few cases to compute.
        codes = np.ravel_multi_index(tuple(np.sort(runs).T), [top + 1] * 4)
        distinct, places = np.unique(codes, return_inverse=True)
        values = (redeal_terms(runs[distinct], top) * fitted("redeal", locked)).sum(axis=1)[places]
    else:
        values = runs.sum(axis=1)
    return np.asarray(values, np.float32).reshape([top + 1] * 4)


def redeal_terms(runs: Array, top: int) -> Array:
    """For each set of runs, the terms whose weighted sum is the log odds of a winnable redeal.

    They are a cubic in the sorted lengths, and flags for the empty and the finished rows.
    """
    runs = np.sort(runs)
    factors = np.column_stack([np.ones(len(runs)), 2 * runs / top - 1])
    cubic = [factors[:, term].prod(axis=1) for term in combinations_with_replacement(range(5), 3)]
    return np.column_stack([*cubic, runs == 0, runs == top])
