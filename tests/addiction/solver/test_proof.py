"""The depth-first search and the pool of heads, against exhaustive search."""

import random
from math import inf

import pytest

from addiction.solver.goals import WIN
from addiction.solver.kernels.beam import sweep
from addiction.solver.kernels.memory import Memory
from addiction.solver.kernels.proof import Prover
from tests.addiction.solver.exhaustive import FREE, FREE_WIDER, LOCKED, play, trees

each_variant = pytest.mark.parametrize("variant", [LOCKED, FREE, FREE_WIDER], ids=lambda v: v.name)


def at_once(board):
    return Prover(board, 4096).advance(inf, bytearray(1))


def in_small_steps(board):
    prover = Prover(board, 4096)
    while True:
        outcome = prover.advance(3, bytearray(1))
        if outcome.complete or outcome.end.is_solved:
            return outcome


def by_a_beam(board):
    return sweep(board, WIN, Memory.allocate(512), bytearray(1))


@each_variant
@pytest.mark.parametrize("search", [at_once, in_small_steps, by_a_beam])
def test_verdicts_are_those_of_exhaustive_search(variant, search):
    verdicts = set()
    for tree in trees(variant):
        for group in (list(tree.depth), list(tree.to_win)):
            for board in random.Random(0).sample(group, min(len(group), 25)):
                outcome = search(board)
                verdicts.add(won := board in tree.to_win)
                assert play(board, outcome.line).is_solved == won
                assert won or outcome.complete
    assert verdicts == {True, False}


@each_variant
def test_a_forgetful_proof_is_right_whenever_it_ends(variant):
    ended = 0
    for tree in trees(variant):
        outcome = Prover(tree.start, 8).advance(5000, bytearray(1))
        if outcome.complete or outcome.end.is_solved:
            ended += 1
            assert outcome.end.is_solved == bool(tree.to_win)
    assert ended


def test_a_stopped_proof_proves_nothing():
    lost = next(tree.start for tree in trees(LOCKED) if not tree.to_win)
    assert not Prover(lost, 64).advance(inf, stop=bytearray([1])).complete
