"""Finds wins, proves losses and plans hints. Numba and NumPy load with the first search."""

from addiction.solver.analysis import RoundAnalysis, analyse_round
from addiction.solver.planning import Plan, plan
from addiction.solver.search import warm_up
from addiction.solver.solving import Solution, Verdict, solve

__all__ = [
    "Plan",
    "RoundAnalysis",
    "Solution",
    "Verdict",
    "analyse_round",
    "plan",
    "solve",
    "warm_up",
]
