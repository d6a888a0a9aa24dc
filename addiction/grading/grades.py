"""A grade is a band of wins among a seed's random games."""

from enum import StrEnum

from addiction.engine import CLASSIC, MINI, MONTANA, Variant


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


GAMES = 500

# The fewest and the most wins. No band holds 0, so every graded deal has been won.
BANDS = {
    CLASSIC: {Difficulty.EASY: (150, GAMES), Difficulty.MEDIUM: (70, 85), Difficulty.HARD: (1, 30)},
    MINI: {Difficulty.EASY: (425, GAMES), Difficulty.MEDIUM: (75, 175), Difficulty.HARD: (1, 5)},
    MONTANA: {Difficulty.EASY: (60, GAMES), Difficulty.MEDIUM: (16, 24), Difficulty.HARD: (1, 3)},
}


def difficulties(variant: Variant) -> tuple[Difficulty, ...]:
    """The grades that the variant offers, easiest first."""
    return tuple(BANDS.get(variant, ()))


def grade(variant: Variant, seed: str) -> Difficulty | None:
    """None if the seed is in no band. A graded deal can be won, though perhaps only by redeals."""
    from addiction.grading.random_play import random_wins

    wins = random_wins(variant, seed, GAMES)
    for difficulty, (fewest, most) in BANDS.get(variant, {}).items():
        if fewest <= wins <= most:
            return difficulty
    return None


def warm_up() -> None:
    """Compiles the kernel or loads it from Numba's cache. The first grade does so otherwise."""
    grade(CLASSIC, "1")
