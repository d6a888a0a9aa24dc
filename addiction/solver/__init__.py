"""Finds wins, proves losses and plans hints. Numba and NumPy load with the first search."""

from addiction.solver.analysis import RoundAnalysis, analyse_round
from addiction.solver.planning import Plan, plan
from addiction.solver.review import BetterLine, RoundReview, review_round
from addiction.solver.search import warm_up
from addiction.solver.solving import Solution, Verdict, solve

SOLVER_VERSION = 2
"""Raised whenever the solver gets stronger, so that a stored `unknown` is worth another search."""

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
