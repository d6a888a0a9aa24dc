import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from math import inf

import pytest

from addiction.engine import CLASSIC, MINI, MONTANA, Variant, deal
from addiction.solver import Verdict, solve
from addiction.solver.goals import WIN
from addiction.solver.kernels.beam import sweep
from addiction.solver.kernels.memory import Memory
from addiction.solver.kernels.proof import Prover
from addiction.solver.planning import WIDEST
from addiction.solver.search import SLOTS_PER_WIDTH, budget_of
from addiction.solver.solving import solve_by
from tests.addiction.solver.exhaustive import AMPLE, play
from tests.vectors import load


def solve_narrowly(board, widest=256):
    return solve_by(board, budget_of(AMPLE), widest)


def test_mini_wins_are_the_shortest():
    for seed, length in load("mini-shortest").items():
        board = deal(MINI, seed)
        verdict, moves = solve(board, AMPLE)
        assert verdict is (Verdict.WINNABLE if length else Verdict.UNWINNABLE), seed
        assert len(moves) == (length or 0), seed
        assert play(board, moves).is_solved == bool(length)


def test_montana_verdicts_agree_with_solvitaire():
    for seed, expected in load("montana-solvitaire").items():
        if expected != "unknown":
            assert solve_narrowly(deal(MONTANA, seed), 4096).verdict == expected, seed


@pytest.mark.parametrize(
    "variant",
    [
        CLASSIC,
        MONTANA,
        Variant("nine", "", ranks="23456789T", gap_rank="A", redeals=0),
        Variant("thirteen", "", ranks="A23456789TJQK", gap_rank="X", redeals=0),
    ],
    ids=lambda variant: variant.name,
)
def test_a_narrow_search_wins_deals_of_any_size(variant):
    widest = 1024 if len(variant.ranks) > len(CLASSIC.ranks) else 256  # on borrowed weights
    boards = [deal(variant, f"test-{number}") for number in range(30)]
    ends = [play(board, solve_narrowly(board, widest).moves) for board in boards]
    assert sum(end.is_solved for end in ends) >= 6


def test_a_solved_board_is_winnable_with_no_moves():
    board = deal(MINI, "4")
    assert solve(play(board, solve(board, AMPLE).moves), 0) == (Verdict.WINNABLE, ())


def test_without_time_a_hard_deal_is_unknown():
    assert solve(deal(MONTANA, "1"), 0) == (Verdict.UNKNOWN, ())


def test_a_stopped_search_proves_nothing():
    board = deal(CLASSIC, "test-0")
    outcome = sweep(board, WIN, Memory.allocate(64), stop=bytearray([1]))
    assert (outcome.line, outcome.complete) == ((), False)


def test_searches_in_threads_do_not_disturb_each_other():
    boards = [deal(CLASSIC, f"test-{number}") for number in range(16)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve_narrowly, boards)) == list(map(solve_narrowly, boards))


def test_the_widest_hint_search_fits_128_mb():
    prover = Prover(deal(CLASSIC, "1"), SLOTS_PER_WIDTH * WIDEST)
    prover.advance(inf, stop=bytearray([1]))
    arrays = [*Memory.allocate(WIDEST), *prover.stack, prover.seen]
    assert sum(array.nbytes for array in arrays) < 128e6


def test_importing_the_solver_loads_neither_numba_nor_numpy():
    code = "import sys, addiction.solver; assert not {'numba', 'numpy'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
