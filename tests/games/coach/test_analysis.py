from importlib import import_module
from itertools import count
from unittest.mock import patch

import pytest
from django.apps import apps

from addiction import solver
from games.coach import analysis
from games.models import Analysis
from tests.client import LOSS, WIN, part

GIVE_UP = {"type": "abandon"}
complete_analyses = import_module("games.migrations.0010_fill_from_logs").complete_analyses
RELEASED_FIELDS = "board", "outlook", "line", "losing_move"


def path_of(game):
    return f"games/{game['id']}/analysis/"


@pytest.fixture
def searches(monkeypatch):
    """The seconds that each search was given. Each uses them all, on a whole core, in vain."""
    given, review = [], solver.review_round

    def feeble(start, played, redeals_left, seconds, earlier):
        given.append(seconds)
        return review(start, played, redeals_left, nodes=1, earlier=earlier)

    monkeypatch.setattr(solver, "review_round", feeble)
    monkeypatch.setattr(analysis, "monotonic", lambda: sum(given))
    monkeypatch.setattr(analysis, "thread_time", count(step=3600).__next__)
    return given


@pytest.fixture
def undecided(ada):
    """Two rounds that take more than the narrowest search."""
    return path_of(ada.start(variant="montana", seed="1", actions=[{"type": "redeal"}, GIVE_UP]))


def test_a_settled_analysis_is_computed_once(ada):
    path = path_of(ada.start(seed="2", actions=LOSS))
    first = ada.get(path)
    [round_] = first["rounds"]
    assert part(round_, "outlook", "line", "losing_move") == ("unwinnable", None, None)
    assert part(round_, "winnable_moves", "lost_moves", "seqs") == (None, 0, [1, 2, 3, 4, 5, 6])
    with patch.object(solver, "review_round", side_effect=AssertionError):
        assert ada.get(path) == first
    assert first["final"]


def test_a_game_given_up_while_it_could_be_won_says_so(ada):
    game = ada.start(seed="4", actions=[*WIN[:3], {"type": "undo"}, WIN[2], GIVE_UP])
    [round_] = ada.get(path_of(game))["rounds"]
    assert part(round_, "seqs", "winnable_moves", "lost_moves") == ([1, 2, 5], 3, None)


def test_a_round_without_a_win_shows_better_runs_and_their_line(ada):
    game = ada.start(seed="5", actions=[GIVE_UP])
    [round_] = ada.get(path_of(game))["rounds"]
    better = round_["better"]
    assert (round_["outlook"], better["played_runs"]) == ("unwinnable", game["runs"])
    followed = ada.start(seed="5", actions=[{"type": "move"} | move for move in better["line"]])
    assert followed["runs"] == better["runs"]
    assert followed["cards_placed"] > game["cards_placed"]


def test_what_is_unknown_is_searched_longer_and_again_by_a_newer_solver(
    ada, undecided, searches, monkeypatch
):
    assert [ada.get(undecided)["final"] for _ in range(4)] == [False, False, True, True]
    assert searches == [1, 1, 4, 4]
    monkeypatch.setattr(solver, "SOLVER_VERSION", solver.SOLVER_VERSION + 1)
    assert not ada.get(undecided)["final"]
    assert searches[4:] == [1, 1]


@pytest.mark.parametrize(
    ("variant", "seconds"), [("classic", [1, 1.75, 2.5]), ("montana", [1, 1, 1])]
)
def test_with_locked_runs_a_round_gets_the_time_that_later_ones_left(
    ada, searches, monkeypatch, variant, seconds
):
    monkeypatch.setattr(analysis, "monotonic", lambda: len(searches) / 4)
    game = ada.start(variant=variant, seed="1", actions=[*[{"type": "redeal"}] * 2, GIVE_UP])
    ada.get(path_of(game))
    assert searches == seconds


def test_a_search_at_a_busy_moment_does_not_count(ada, undecided, searches, monkeypatch):
    monkeypatch.setattr(analysis, "thread_time", lambda: 0)
    assert [ada.get(undecided)["final"] for _ in range(5)] == [False] * 5
    assert searches == [1, 1, 4, 4, 4, 4]
    assert [each["searches"] for each in Analysis.objects.get().rounds] == [3, 3]


def test_past_the_rate_limit_the_stored_analysis_is_given(ada, undecided, searches, settings):
    settings.RATES = settings.RATES | {"search": (1, 3600)}
    assert ada.get(undecided) == ada.get(undecided)
    assert len(searches) == 2


def test_only_the_undecided_rounds_of_an_older_solver_are_searched_again(ada, undecided, searches):
    ada.get(undecided)
    old = {"lost_moves": 0, "outlook": "unwinnable", "settled": True}, {"exhausted": True}
    rounds = Analysis.objects.get().rounds
    Analysis.objects.update(
        rounds=[each | more | {"solver": 2} for each, more in zip(rounds, old, strict=True)]
    )
    assert [each["outlook"] for each in ada.get(undecided)["rounds"]] == ["unwinnable", "unknown"]
    assert searches[2:] == [1]


@pytest.mark.parametrize("unknown", [False, True])
def test_an_analysis_by_the_first_release_is_completed(ada, unknown):
    fatal = ada.start(seed="22")["legal_moves"][0]
    game = ada.start(seed="22", actions=[{"type": "move"} | fatal, GIVE_UP])
    whole = ada.get(path_of(game))
    old = {name: whole["rounds"][0][name] for name in RELEASED_FIELDS}
    assert old["losing_move"]
    blank = {"outlook": "unknown", "line": None, "losing_move": None}
    Analysis.objects.update(rounds=[old | blank if unknown else old])
    complete_analyses(apps, None)
    assert ada.get(path_of(game)) == whole


def test_the_migration_finds_the_moves_that_stood(ada):
    first = {"type": "move"} | ada.start(variant="classic", seed="1")["legal_moves"][0]
    actions = [first, {"type": "undo"}, {"type": "pause"}, {"type": "resume"}, first]
    game = ada.start(variant="classic", seed="1", actions=[*actions, {"type": "redeal"}, GIVE_UP])
    rounds = ada.get(path_of(game))["rounds"]
    Analysis.objects.update(
        rounds=[{name: each[name] for name in RELEASED_FIELDS} for each in rounds]
    )
    complete_analyses(apps, None)
    completed = [part(each, "seqs", "redeals_left") for each in Analysis.objects.get().rounds]
    assert completed == [([5], 3), ([], 2)]
