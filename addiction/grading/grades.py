"""Grades a seed by how many of `GAMES` games a player who moves at random wins on it."""

from enum import StrEnum

from addiction.engine import CLASSIC, MINI, MONTANA, Variant
from addiction.engine.arguments import checked


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


GAMES = 500

# Each band is the fewest and the most wins for a grade. None includes 0, so a graded deal can be
# won.
BANDS = {
    CLASSIC: {Difficulty.EASY: (150, GAMES), Difficulty.MEDIUM: (70, 85), Difficulty.HARD: (1, 30)},
    MINI: {Difficulty.EASY: (425, GAMES), Difficulty.MEDIUM: (75, 175), Difficulty.HARD: (1, 5)},
    MONTANA: {Difficulty.EASY: (60, GAMES), Difficulty.MEDIUM: (16, 24), Difficulty.HARD: (1, 3)},
}


@checked
def difficulties(variant: Variant) -> tuple[Difficulty, ...]:
    """Return the grades that the variant offers, easiest first."""
    return tuple(BANDS.get(variant, ()))


@checked
def grade(variant: Variant, seed: str) -> Difficulty | None:
    """Return the seed's grade, or None if its number of wins is in no band.

    A graded deal can be won, though perhaps only with redeals.
    """
    from addiction.grading.random_play import random_wins

    wins = random_wins(variant, seed, GAMES)
    for difficulty, (fewest, most) in BANDS.get(variant, {}).items():
        if fewest <= wins <= most:
            return difficulty
    return None


def warm_up() -> None:
    """Compile the kernel or load it from Numba's cache, so that the first `grade` is not slow."""
    grade(CLASSIC, "1")
