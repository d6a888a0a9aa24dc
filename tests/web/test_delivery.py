"""Every action reaches the server exactly once, whatever comes between."""

import pytest
from playwright.sync_api import expect

from tests import vectors

pytestmark = pytest.mark.browser

MOVES = vectors.actions("mini", "4")
ACTIONS = "**/api/v1/games/*/actions/"


def cards(actions):
    return [action["card"] for action in actions if action["type"] == "move"]


def lose_answer(route):
    route.fetch()
    route.abort()


@pytest.fixture
def player(player):
    player.deal("mini", "4")
    return player


def test_a_game_is_finished_offline_and_saved_when_the_connection_returns(player):
    player.tolerate("ERR_INTERNET_DISCONNECTED")
    player.page.context.set_offline(True)
    player.play(MOVES[:5])
    player.press("Undo")
    player.sees_figure("Moves", 4)
    player.sees("Connection lost")
    player.play(MOVES[4:])
    expect(player.prompt).to_have_text("Solved! Saving…")
    player.saved(version=0)

    player.page.context.set_offline(False)

    expect(player.dialog).to_contain_text("You won!")
    expect(player.page.get_by_text("Connection lost")).to_have_count(0)
    assert cards(player.log()) == cards(MOVES[:5] + MOVES[4:])


def test_an_undo_whose_answer_is_lost_is_not_applied_twice(player):
    player.tolerate("ERR_FAILED")
    player.play(MOVES[:3])
    player.saved(moves=3)
    player.page.route(ACTIONS, lose_answer)
    player.press("Undo")
    player.sees("Connection lost")
    player.page.unroute_all(behavior="wait")
    player.play(MOVES[2:4])

    player.sees_board(player.saved(moves=4, undos=1)["board"])


def test_unsent_moves_outlive_a_reload(player):
    player.tolerate(409)
    # In the page, because a request that outlives its page escapes Playwright's routes.
    player.page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()); }")
    player.play(MOVES[:6])
    player.sees("Connection lost")
    player.saved(version=0)

    player.page.reload()

    player.sees_board(player.saved(moves=6, paused=False)["board"])
    assert cards(player.log()) == cards(MOVES[:6])


def test_a_new_game_whose_answer_is_lost_is_dealt_once(player):
    player.tolerate("ERR_FAILED")
    player.page.route("**/api/v1/games/", lose_answer, times=1)
    player.page.keyboard.press("n")

    expect(player.page.get_by_role("heading", level=1)).to_have_text("Mini · Random deal")
    assert [game["mode"] for game in player.games()] == ["standard", "practice"]


def test_a_busy_solver_is_asked_again(player):
    busy = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"code": "unavailable"}}
    player.tolerate(503)
    player.page.route("**/hint/", lambda route: route.fulfill(**busy), times=1)
    player.press("Hint")

    expect(player.prompt).to_contain_text("Hint:")
    player.saved(hints=1)


def test_a_pause_from_another_tab_costs_no_move(player):
    player.tolerate(409)
    other = player.new_tab()
    other.visit()
    other.sees_figure("Moves", 0)
    other.set_hidden(True)
    player.saved(paused=True)

    player.play(MOVES[:3])

    board = player.saved(moves=3, paused=False)["board"]
    other.set_hidden(False)
    other.sees_board(board)


def test_play_on_another_device_wins_over_a_stale_move(player):
    player.tolerate(409)
    game = player.saved()
    rival = next(move for move in game["legal_moves"] if move["card"] != MOVES[0]["card"])
    board = player.api("POST", f"games/{game['id']}/moves/", **rival)["board"]

    player.play(MOVES[:2])

    player.sees("This game went on elsewhere")
    player.sees_board(board)
    player.press("Undo")
    player.sees_board(game["board"])
    player.saved(moves=0, version=2)


def test_the_clock_stands_while_the_tab_is_hidden(device):
    hour = 3_600_000
    player = device()
    player.page.clock.install()
    player.deal("mini", "4")
    player.page.clock.fast_forward(hour)
    player.set_hidden(True)
    player.saved(paused=True)
    player.page.clock.fast_forward(5 * hour)
    player.set_hidden(False)
    player.play(MOVES[:1])

    assert hour <= player.saved(moves=1, paused=False)["elapsed_ms"] < 2 * hour
    expect(player.figure("Time")).to_contain_text("1:0")


def test_moves_made_on_a_lapsed_token_are_sent_after_signing_in(player):
    username = player.register()
    player.saved(paused=False, version=2)
    player.tolerate(401)
    player.api("POST", "auth/logout/")

    player.play(MOVES[:2])
    player.sees("This device was signed out")
    player.sign_in(username)

    player.sees_figure("Moves", 2)
    player.saved(moves=2)
