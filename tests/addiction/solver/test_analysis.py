import pytest

from addiction.engine import CLASSIC, MINI, IllegalMove, deal
from addiction.solver import Solution, Verdict, analyse_round, bounds, solve
from addiction.solver.search import budget_of
from addiction.solver.solving import replay, solve_by
from tests.addiction.solver.exhaustive import AMPLE, play, random_play, small_trees


def test_the_losing_move_is_the_one_that_exhaustive_search_finds():
    found = 0
    for seed, tree in enumerate(small_trees()):
        played = random_play(tree.start, seed)
        winnable = [board in tree.to_win for board in replay(tree.start, played)]
        verdict, line, losing_move = analyse_round(tree.start, played, AMPLE)
        assert verdict is (Verdict.WINNABLE if winnable[0] else Verdict.UNWINNABLE)
        assert play(tree.start, line).is_solved == winnable[0]
        assert losing_move == (sum(winnable) - 1 if winnable[0] and not winnable[-1] else None)
        found += losing_move is not None
    assert found >= 5


@pytest.mark.parametrize("count", [0, 10])
def test_a_round_left_while_winnable_has_no_losing_move(count):
    start = deal(MINI, "4")
    line = solve(start, AMPLE).moves
    assert analyse_round(start, line[:count], AMPLE) == (Verdict.WINNABLE, line, None)


def test_a_played_win_is_its_own_proof():
    boards = (deal(CLASSIC, f"test-{number}") for number in range(30))
    start, line = next(
        (board, line)
        for board in boards
        if not solve(board, 0).moves and (line := solve_by(board, budget_of(AMPLE), 256).moves)
    )
    assert analyse_round(start, line, 0) == (Verdict.WINNABLE, line, None)


def test_a_win_from_a_later_board_proves_a_start_that_was_too_hard(monkeypatch):
    start = deal(MINI, "4")
    played = solve(start, AMPLE).moves[:10]
    hard = replay(start, played)[:7]
    monkeypatch.setattr(
        bounds,
        "solve_by",
        lambda board, by, losing: (
            Solution(Verdict.UNKNOWN) if board in hard else solve_by(board, by)
        ),
    )
    verdict, line, losing_move = analyse_round(start, played, AMPLE)
    assert (verdict, losing_move) == (Verdict.WINNABLE, None)
    assert play(start, line).is_solved


def test_moves_that_do_not_replay_are_refused():
    start = deal(MINI, "4")
    with pytest.raises(IllegalMove):
        analyse_round(start, [start.legal_moves[0]] * 2, AMPLE)
