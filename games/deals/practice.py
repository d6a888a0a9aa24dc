"""Winnable seeds for play offline. The server draws longer seeds, so none of these is ranked."""

import random
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import orjson

from addiction.engine import Variant

SEEDS_FILE = Path(__file__).with_name("practice.json")
"""The seeds by variant and grade. `benchmarks.difficulty.practice` writes this file."""


def practice_seeds(variant: Variant, difficulty: str | None, count: int) -> list[tuple[str, str]]:
    """Return a random choice of seeds, each with its grade."""
    grades = practice_grades(variant)
    seeds = [(seed, grade) for seed, grade in grades.items() if difficulty in (None, grade)]
    return random.sample(seeds, min(count, len(seeds)))


@cache
def practice_grades(variant: Variant) -> Mapping[str, str]:
    """Return the grade of each of the variant's stored seeds."""
    stored = orjson.loads(SEEDS_FILE.read_bytes()).get(variant.name, {})
    return {str(seed): grade for grade, numbers in stored.items() for seed in numbers}
