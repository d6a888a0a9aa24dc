import pytest

from addiction.engine import CLASSIC, MINI, MONTANA, Position, deal
from addiction.solver import Verdict, plan
from addiction.solver.kernels.values import run_values
from tests.addiction.solver.exhaustive import AMPLE, FREE, LOCKED, play, small_trees, trees


def lost(trees):
    return [tree for tree in trees if not tree.to_win]


@pytest.mark.parametrize("variant", [CLASSIC, MINI, MONTANA, FREE], ids=lambda v: v.name)
def test_following_plans_ends_the_game_even_without_time(variant):
    for seed in map(str, range(15)):
        position = Position(deal(variant, seed), seed)
        while True:
            outlook, moves = plan(position.board, position.redeals_left, 0)
            for move in moves:
                position = position.play(move)
            assert position.is_won == (outlook is Verdict.WINNABLE)
            if position.is_won or not position.redeals_left:
                break
            position = position.redeal()
        assert position.is_won or position.is_lost


@pytest.mark.parametrize("redeals_left", [0, 1])
def test_a_win_is_played_whatever_redeals_are_left(redeals_left):
    board = deal(MINI, "4")
    outlook, moves = plan(board, redeals_left, AMPLE)
    assert (outlook, len(moves)) == (Verdict.WINNABLE, 23)
    assert play(board, moves).is_solved


def test_a_lost_last_round_ends_with_the_most_cards_placed():
    for tree in lost(small_trees()):
        outlook, moves = plan(tree.start, 0, AMPLE)
        end = play(tree.start, moves)
        assert (outlook, end.legal_moves) == (Verdict.UNWINNABLE, ())
        assert end.cards_placed == max(board.cards_placed for board in tree.depth)


def test_a_lost_round_heads_for_the_best_redeal():
    values = run_values(1, len(LOCKED.ranks), True)
    for tree in lost(trees(LOCKED)):
        end = play(tree.start, plan(tree.start, 1, AMPLE).moves)
        assert values[end.runs] == max(values[board.runs] for board in tree.depth)


def test_even_runs_make_a_better_redeal_than_finished_rows():
    values = run_values(1, 12, True)
    assert values[9, 9, 9, 9] > values[7, 7, 7, 7] > values[12, 0, 12, 12]
