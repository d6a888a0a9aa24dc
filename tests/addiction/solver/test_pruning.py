import random

import pytest

from addiction.solver import Verdict, solve
from addiction.solver.goals import SHORTEST_WIN, Goal
from addiction.solver.kernels.beam import sweep
from addiction.solver.kernels.layout import CELLS, LOW, encode
from addiction.solver.kernels.memory import MAX_DEPTH, Memory
from tests.addiction.solver.exhaustive import AMPLE, FREE, FREE_WIDER, LOCKED, play, trees

each_variant = pytest.mark.parametrize("variant", [LOCKED, FREE, FREE_WIDER], ids=lambda v: v.name)


def looks_dead(board):
    outcome = sweep(board, SHORTEST_WIN, Memory.allocate(4), bytearray(1), nodes=2)
    return outcome.complete and outcome.nodes == 1 and not board.is_solved


def picture(state):
    """The cells, with all gaps alike."""
    return bytes(card if card & LOW else 0 for card in state[:CELLS].tolist())


@each_variant
def test_no_winnable_board_is_called_dead(variant):
    dead = [
        board in tree.to_win
        for tree in trees(variant)
        for board in tree.depth
        if looks_dead(board) and board.legal_moves
    ]
    assert len(dead) > 20
    assert not any(dead)


@each_variant
def test_sleeping_gaps_hide_no_board_and_delay_none(variant):
    for tree in trees(variant):
        memory = Memory.allocate(512, layers=MAX_DEPTH)
        assert sweep(tree.start, Goal(), memory, bytearray(1)).complete
        last = tree.to_win.get(tree.start, MAX_DEPTH)
        reached = {}
        for depth, size in enumerate(memory.sizes):
            for state in memory.layers[depth, :size]["state"]:
                reached.setdefault(picture(state), depth)
        assert reached == {
            picture(encode(board)): depth for board, depth in tree.depth.items() if depth <= last
        }


@each_variant
def test_the_rules_together_keep_every_verdict_and_shortest_win(variant):
    verdicts = set()
    for tree in trees(variant):
        boards = [tree.start]
        for group in (list(tree.depth), list(tree.to_win)):
            boards += random.Random(0).sample(group, min(len(group), 10))
        for board in boards:
            verdict, moves = solve(board, AMPLE)
            verdicts.add(verdict)
            if board in tree.to_win:
                assert (verdict, len(moves)) == (Verdict.WINNABLE, tree.to_win[board])
                assert play(board, moves).is_solved
            else:
                assert (verdict, moves) == (Verdict.UNWINNABLE, ())
    assert verdicts == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@each_variant
@pytest.mark.parametrize(("width", "slots"), [(2, 256), (512, 32)], ids=["narrow", "forgetful"])
def test_a_search_short_of_memory_is_right_whenever_it_claims_to_be_complete(variant, width, slots):
    claims = 0
    for tree in trees(variant):
        memory = Memory.allocate(width)
        memory = memory._replace(seen=memory.seen[:slots])
        outcome = sweep(tree.start, SHORTEST_WIN, memory, bytearray(1))
        if outcome.complete:
            claims += 1
            length = len(outcome.line) if outcome.end.is_solved else None
            assert length == tree.to_win.get(tree.start)
    assert claims
