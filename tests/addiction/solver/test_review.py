import pytest

from addiction.engine import CLASSIC, MINI, deal
from addiction.solver import RoundReview, Solution, Verdict, bounds, review_round, solve, solving
from addiction.solver.kernels.values import worth
from addiction.solver.review import WORTH_TELLING
from addiction.solver.search import budget_of
from addiction.solver.solving import replay, solve_by
from tests.addiction.solver.exhaustive import (
    AMPLE,
    LOCKED,
    explore,
    play,
    random_play,
    small_trees,
    trees,
)
from tests.harness.strategies import one_move_ahead


@pytest.fixture(params=["as small boards", "as full boards"])
def either_search(request, monkeypatch):
    """Full boards are searched in another way, with a proof and with their 2s pooled."""
    if request.param == "as full boards":
        monkeypatch.setattr(solving, "SMALL_BOARD", 0)


def test_the_bounds_are_those_that_exhaustive_search_finds(either_search):
    for seed, tree in enumerate(small_trees()):
        played = random_play(tree.start, seed)
        winnable = sum(board in tree.to_win for board in replay(tree.start, played))
        review = review_round(tree.start, played, 0)
        assert review.winnable_moves == (winnable - 1 if winnable else None)
        assert review.lost_moves == (winnable if winnable <= len(played) else None)
        assert review.losing_move == (winnable - 1 if 0 < winnable <= len(played) else None)
        assert play(tree.start, review.line).is_solved == bool(winnable)
        assert review.settled
        assert not (winnable and review.better)


def test_leaving_out_a_losing_move_loses_no_win(either_search):
    cases = [
        (board, move)
        for tree in small_trees()
        for board in tree.to_win
        for move in board.legal_moves
        if not board.is_solved and board.after(move) not in tree.to_win
    ]
    assert len(cases) > 100
    for board, move in cases:
        assert solve_by(board, budget_of(AMPLE), losing=move).verdict is Verdict.WINNABLE


def test_the_losing_move_of_a_full_board_is_the_one_that_plain_search_finds():
    checked = 0
    for number in range(12):
        start = deal(CLASSIC, f"test-{number}")
        if not (line := solve(start, nodes=20_000).moves):
            continue
        # Plain search is feasible only late in a game, so the player follows a win until then.
        followed = list(line[:-30])
        late = play(start, followed)
        if tree := explore(late, limit=3000):
            strayed = random_play(late, number)
            winnable = sum(board in tree.to_win for board in replay(late, strayed))
            review = review_round(start, followed + strayed, 0, nodes=100_000)
            assert (review.winnable_moves, review.settled) == (len(followed) + winnable - 1, True)
            checked += review.losing_move is not None
    assert checked >= 2


def test_each_proof_builds_on_the_last_so_a_hard_round_takes_few_nodes():
    start = deal(CLASSIC, "tune-52")
    played = one_move_ahead(start, 3)
    assert review_round(start, played, 3, nodes=1_000_000).losing_move == 2


@pytest.mark.parametrize("redeals_left", [0, 1])
def test_a_lost_round_shows_the_best_runs_unless_the_player_kept_as_good(redeals_left):
    improved = 0
    for seed, tree in enumerate(trees(LOCKED)):
        if tree.to_win:
            continue
        played = random_play(tree.start, seed)
        end = play(tree.start, played)
        best = max(worth(board, redeals_left) for board in tree.depth)
        better = review_round(tree.start, played, redeals_left).better
        assert (better is None) == (best < worth(end, redeals_left) + WORTH_TELLING)
        if better:
            improved += 1
            kept = play(tree.start, better.line)
            assert (worth(kept, redeals_left), *better[1:]) == (best, kept.runs, end.runs)
            assert review_round(tree.start, better.line, redeals_left).better is None
    assert improved >= 3


def test_a_second_review_searches_only_the_boards_left_undecided(monkeypatch):
    rounds = ((tree.start, random_play(tree.start, 0)) for tree in trees(LOCKED))
    start, played, whole = next(
        (start, played, review)
        for start, played in rounds
        if (review := review_round(start, played, 0)).losing_move is not None
        and review.lost_moves < len(played)
    )
    hard = replay(start, played)[whole.lost_moves]

    def failing(board, budget, losing):
        return Solution(Verdict.UNKNOWN) if board == hard else solve_by(board, budget)

    monkeypatch.setattr(bounds, "solve_by", failing)
    first = review_round(start, played, 0)
    assert first == whole._replace(losing_move=None, lost_moves=whole.lost_moves + 1, settled=False)

    searched = []
    monkeypatch.setattr(
        bounds, "solve_by", lambda board, by, losing: searched.append(board) or solve_by(board, by)
    )
    assert review_round(start, played, 0, earlier=first) == whole
    assert searched == [hard]


def test_a_review_without_time_keeps_all_that_an_earlier_one_found():
    gained = set()
    for number in range(16):
        start = deal(CLASSIC, f"test-{number}")
        played = random_play(start, number)
        first = review_round(start, played, 1, nodes=100_000)
        assert review_round(start, played, 1, 0, earlier=first) == first
        if review_round(start, played, 1, 0) != first:
            gained.add(first.verdict)
    assert gained >= {Verdict.WINNABLE, Verdict.UNWINNABLE}


def test_a_won_round_is_winnable_to_its_end():
    start = deal(MINI, "4")
    line = solve(start).moves
    expected = RoundReview(Verdict.WINNABLE, line, winnable_moves=len(line), settled=True)
    assert review_round(start, line, 0) == expected
