"""Finds wins, proves losses and plans hints. Numba and NumPy load with the first search."""

from addiction.solver.analysis import RoundAnalysis, analyse_round
from addiction.solver.planning import Plan, plan
from addiction.solver.review import BetterLine, RoundReview, review_round
from addiction.solver.search import warm_up
from addiction.solver.solving import Solution, Verdict, solve

SOLVER_VERSION = 3
"""Goes up when the solver gets stronger. An `unknown` from a lower version is worth a new search.
"""

__all__ = [
    "SOLVER_VERSION",
    "BetterLine",
    "Plan",
    "RoundAnalysis",
    "RoundReview",
    "Solution",
    "Verdict",
    "analyse_round",
    "plan",
    "review_round",
    "solve",
    "warm_up",
]
