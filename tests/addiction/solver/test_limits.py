from itertools import count
from threading import Timer

import pytest

from addiction.engine import CLASSIC, MONTANA, deal
from addiction.solver import (
    Verdict,
    analyse_round,
    budget,
    plan,
    review_round,
    search,
    solve,
    warm_up,
)
from addiction.solver.kernels.memory import Memory
from addiction.solver.kernels.proof import Prover
from addiction.solver.solving import solve_by
from tests.addiction.solver.exhaustive import play, random_play

HARD = deal(MONTANA, "1")
PLAYED = random_play(HARD, 0)[:3]


def every_call(**limit):
    return (
        solve(HARD, **limit),
        plan(HARD, 1, **limit),
        plan(HARD, 0, **limit),
        analyse_round(HARD, PLAYED, **limit),
        review_round(HARD, PLAYED, 1, **limit),
    )


def test_a_limit_in_nodes_gives_the_same_answers_however_slow_the_clock(monkeypatch):
    answers = every_call(nodes=20_000)
    ticks = (tick**3 for tick in count())
    for module in (budget, search):
        monkeypatch.setattr(module, "monotonic", lambda: next(ticks))
    assert every_call(nodes=20_000) == answers


@pytest.mark.parametrize("nodes", [5_000, 40_000])
def test_a_search_uses_its_nodes_and_no_more(nodes):
    allowed = search.budget_of(float("inf"), nodes)
    assert solve_by(HARD, allowed).verdict is Verdict.UNKNOWN
    assert -1 < allowed.nodes < 1


def test_a_proof_decides_what_beams_alone_cannot():
    board = deal(CLASSIC, "122")
    beams = search.widening(board, search.WIN, search.budget_of(float("inf"), 80_000))
    assert not any(outcome.complete for outcome in beams)
    assert solve(board, nodes=80_000).verdict is Verdict.UNWINNABLE


def refuse(error):
    def refusing(*arguments):
        raise error

    return refusing


@pytest.mark.parametrize(
    ("owner", "name", "error"),
    [
        (Memory, "allocate", MemoryError),
        (Prover, "advance", MemoryError),
        (Timer, "start", RuntimeError("can't start new thread")),
    ],
    ids=["beam", "proof", "timer"],
)
def test_short_of_memory_every_call_answers_unknown(monkeypatch, owner, name, error):
    warm_up()
    monkeypatch.setattr(owner, name, refuse(error))
    answers = every_call(nodes=20_000)
    assert {answer[0] for answer in answers} == {Verdict.UNKNOWN}
    assert not play(HARD, answers[2].moves).legal_moves
