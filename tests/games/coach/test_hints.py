from unittest.mock import patch

import pytest

from addiction import solver
from addiction.engine import MINI, deal
from games.coach import hints
from games.play import act
from tests.client import WIN, part


@pytest.fixture
def searches():
    with patch.object(solver, "plan", wraps=solver.plan) as plan:
        yield plan


def follow_hints(player, game):
    outlooks = []
    while game["status"] == "active":
        assert game["version"] < 1500
        hint = player.do(game, "hint")
        outlooks.append(hint["outlook"])
        game = player.play(game, [hint["action"]])
    return game, outlooks


def test_hints_win_by_the_shortest_line_with_one_search(ada, searches):
    game, outlooks = follow_hints(ada, ada.start(seed="4"))
    assert part(game, "status", "moves", "hints") == ("won", 23, 23)
    assert set(outlooks) == {"winnable"}
    assert searches.call_count == 1


def test_hints_end_a_hopeless_game(ada):
    game, outlooks = follow_hints(ada, ada.start(seed="1"))
    assert (game["end_reason"], set(outlooks)) == ("stuck", {"unwinnable"})


@pytest.mark.parametrize("variant", ["classic", "montana"])
def test_hints_lead_through_redeals_to_an_end(ada, searches, variant):
    game, _ = follow_hints(ada, ada.start(variant=variant, seed="1"))
    redeals = {"classic": 3, "montana": 2}[variant] - game["redeals_left"]
    assert searches.call_count <= redeals + 3


def test_the_solver_sees_only_the_board_and_the_redeals_left(ada, searches):
    ada.do(ada.start_drawn(), "hint")
    searches.assert_called_once_with(deal(MINI, "4"), 0, hints.SEARCH_SECONDS)


def test_a_hint_counts_once_per_version(ada):
    game = ada.start()
    first = ada.do(game, "hint")
    assert ada.do(game, "hint", version=0) == first
    assert part(first["game"], "hints", "version", "ranked") == (1, 0, False)


def test_an_undo_stays_on_the_line_and_another_move_leaves_it(ada, searches):
    game = ada.start(seed="4")
    advice = ada.do(game, "hint")["action"]
    ada.play(game, [advice, {"type": "undo"}])
    assert (ada.do(game, "hint")["action"], searches.call_count) == (advice, 1)
    other = next(move for move in game["legal_moves"] if move["card"] != advice["card"])
    ada.do(game, "moves", **other)
    ada.play(game, [ada.do(game, "hint")["action"]])
    assert searches.call_count == 2


def test_a_hinted_win_is_a_ranked_loss_without_records(ada):
    game = ada.start_drawn()
    ada.do(game, "hint")
    ada.play(game, WIN)
    figures = ada.figures()
    assert figures["wins"] == 1
    assert part(figures["ranked"], "wins", "losses", "most_cards_placed") == (0, 1, 0)


def test_a_hint_during_the_winning_move_costs_the_ranked_win(ada):
    game = ada.play(ada.start_drawn(), WIN[:-1])
    lock = act.locked_player

    def hint_first(*arguments):
        if not ada.reload(game)["hints"]:
            ada.do(game, "hint")
        return lock(*arguments)

    with patch.object(act, "locked_player", hint_first):
        won = ada.play(game, WIN[-1:])
    assert part(won, "status", "hints", "ranked") == ("won", 1, False)
    assert ada.figures()["ranked"]["wins"] == 0


def test_the_winning_move_during_a_search_withholds_the_hint(ada):
    game = ada.play(ada.start_drawn(), WIN[:-1])
    plan = solver.plan

    def win_first(*arguments):
        ada.play(game, WIN[-1:])
        return plan(*arguments)

    with patch.object(solver, "plan", win_first):
        refusal = ada.do(game, "hint", "game_over")
    assert part(refusal["game"], "hints", "ranked") == (0, True)


def test_a_paused_game_gets_no_hint(ada):
    assert ada.do(ada.do(ada.start(), "pause"), "hint", "game_paused")["game"]["hints"] == 0


def test_with_an_empty_stock_the_request_finds_a_winnable_deal(ada):
    game = ada.start(winnable=True)
    assert part(game, "winnable", "ranked", "seed") == (True, True, None)
    assert follow_hints(ada, game)[0]["status"] == "won"
