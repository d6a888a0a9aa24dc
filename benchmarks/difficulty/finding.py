"""Graded deals that are winnable without a redeal, found as the server finds them."""

from dataclasses import dataclass, field
from time import process_time

from addiction.engine import Variant, deal
from addiction.grading import Difficulty, grade
from addiction.solver import Verdict, solve

SECONDS_PER_PROOF = 0.2


@dataclass
class Haul:
    seeds: list[str] = field(default_factory=list)
    drawn: int = 0
    graded: int = 0
    grading_seconds: float = 0
    solving_seconds: float = 0


def find_deals(variant: Variant, difficulty: Difficulty, count: int, prefix: str) -> Haul:
    haul = Haul()
    while len(haul.seeds) < count:
        haul.drawn += 1
        seed = f"{prefix}-{haul.drawn}"
        began = process_time()
        found = grade(variant, seed)
        graded_at = process_time()
        haul.grading_seconds += graded_at - began
        if found is difficulty:
            haul.graded += 1
            if solve(deal(variant, seed), SECONDS_PER_PROOF).verdict is Verdict.WINNABLE:
                haul.seeds.append(seed)
            haul.solving_seconds += process_time() - graded_at
    return haul
