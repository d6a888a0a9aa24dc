"""How hard a seed's game is. Numba and NumPy load with the first grade."""

from addiction.grading.grades import Difficulty, difficulties, grade, warm_up

__all__ = ["Difficulty", "difficulties", "grade", "warm_up"]
