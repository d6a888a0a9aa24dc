"""Every action reaches the server exactly once, whatever comes between."""

import re

import pytest
from playwright.sync_api import expect

from tests import vectors
from tests.harness.waiting import wait_for
from tests.web.api import client_of, winning_line
from tests.web.player import PHONE, SMALL_PHONE, cards

pytestmark = pytest.mark.browser

MOVES = vectors.actions("mini", "4")
ACTIONS = "POST .*/actions/"
HOUR = 3_600_000


@pytest.fixture
def player(player):
    player.start(variant="mini", seed="4")
    return player


def test_a_game_is_finished_offline_and_counted_when_the_connection_returns(player):
    player.network.cut()
    player.play(MOVES[:5])
    player.press("Undo")
    player.sees_figure("Moves", 4)
    player.sees("No connection. Your moves are kept.")
    player.play(MOVES[4:])
    expect(player.dialog).to_contain_text("You won!")
    expect(player.dialog).to_contain_text("This result is kept on this device")
    player.visit("stats?variant=mini")
    player.sees("This screen appears when the server can be reached.")
    player.saved(version=0)

    player.network.mend()
    player.page.evaluate("document.querySelector('.trouble')?.click()")

    expect(player.page.locator(".games tbody tr")).to_contain_text(["Won"])
    player.sees_figure("Won", 1)
    expect(player.page.locator(".trouble")).to_have_count(0)
    assert cards(player.log()) == cards(MOVES[:5] + MOVES[4:])


def test_moves_made_offline_in_a_tab_that_is_then_closed_are_kept(player):
    second = player.new_tab()
    second.visit()
    second.sees_figure("Moves", 0)
    player.network.cut()
    second.play(MOVES[:5])
    second.sees("Your moves are kept")
    second.page.close()
    player.sees_figure("Moves", 5)
    player.saved(version=0)

    player.network.mend()
    player.play(MOVES[5:6])

    player.sees_board(player.saved(moves=6, paused=False)["board"])
    assert cards(player.log()) == cards(MOVES[:6])


def test_a_closed_tabs_moves_are_sent_by_a_tab_on_another_screen(player):
    other = player.new_tab()
    other.visit("help")
    other.sees("Mind the Kings")
    player.network.cut()
    player.play(MOVES[:3])
    player.sees("Your moves are kept")
    player.page.close()
    other.network.mend()

    other.saved(moves=3)


def test_an_undo_whose_answer_is_lost_is_not_applied_twice(player):
    player.play(MOVES[:3])
    player.saved(moves=3)
    player.network.lose_answers(ACTIONS)
    player.press("Undo")
    player.sees("No connection")
    player.network.mend()
    player.play(MOVES[2:4])

    player.sees_board(player.saved(moves=4, undos=1)["board"])


def test_unsent_moves_outlive_a_reload(player):
    player.tolerate(502)
    player.network.refuse(ACTIONS, 502)
    player.play(MOVES[:6])
    player.sees("No connection")
    player.page.reload()
    player.sees_figure("Moves", 6)
    player.saved(version=0)

    player.reconnect()

    player.sees_board(player.saved(moves=6, paused=False)["board"])
    assert cards(player.log()) == cards(MOVES[:6])


def test_what_release_1_0_stored_still_opens(device, http):
    player = device()
    session = http.post("/api/v1/auth/guest/").json()
    api = client_of(http, session["token"])
    game = api("POST", "games/", variant="mini", seed="4")
    api("POST", "games/", variant="classic")
    move = next(move for move in game["legal_moves"] if move["card"] == MOVES[0]["card"])
    actions = [{"type": "move", **move, "elapsed_ms": 900}, {"type": "pause", "elapsed_ms": 950}]
    unsent = {"tab": "1-2-3-4", "version": 0, "actions": actions}
    player.store(session=session, muted=True, variant="mini", **{f"unsent.{game['id']}": unsent})

    player.visit()

    player.sees_figure("Moves", 1)
    expect(player.button("Mute")).to_have_attribute("aria-pressed", "true")
    wait_for(lambda: api("GET", f"games/{game['id']}/")["moves"] == 1, "the move")


@pytest.mark.parametrize(
    ("refusal", "words"),
    [
        ((408,), "No connection. Your moves are kept."),
        ((503, "unavailable", 2), "The server is busy. Your moves are kept."),
        ((429, "rate_limited", 7200), "The server asks you to wait 2 hours."),
    ],
    ids=["timeout", "busy", "quota"],
)
def test_a_server_that_cannot_take_moves_now_gets_them_later(player, refusal, words):
    player.tolerate(refusal[0])
    player.network.refuse(ACTIONS, *refusal)
    player.play(MOVES[:3])
    expect(player.prompt).to_contain_text(words)

    player.reconnect()

    player.saved(moves=3)


def test_statistics_say_what_they_do_not_count_yet(player):
    player.tolerate(429)
    player.network.refuse(ACTIONS, 429, "rate_limited", 7200)
    player.play(MOVES)
    player.visit("stats?variant=mini")
    player.sees("Not counted yet: 1 game")
    player.network.mend()

    player.press("Waiting Retry")

    player.sees_figure("Won", 1)


@pytest.mark.parametrize("screen", [PHONE, SMALL_PHONE], ids=["360", "320"])
def test_notices_cover_no_figure(device, screen):
    player = device(screen)
    player.start(variant="mini", seed="4")
    player.network.cut()
    player.play(MOVES[:1])
    player.press("Hint")
    player.sees("The server cannot be reached")

    figures = player.page.locator(".hud").bounding_box()
    for notice in (".trouble", ".notice"):
        box = player.page.locator(notice).bounding_box()
        is_above = box["y"] + box["height"] <= figures["y"]
        assert is_above or box["y"] >= figures["y"] + figures["height"]
    assert (
        player.page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]
    )


def test_a_new_game_whose_answer_is_lost_is_dealt_once(player):
    player.network.lose_one_answer("POST .*/games/$")
    player.key("n")
    player.press("Deal another")

    expect(player.page.get_by_role("heading", level=1)).to_have_text("Mini · Random deal")
    assert [game["mode"] for game in player.games()] == ["standard", "practice"]


def test_dealing_again_after_every_answer_was_lost_shows_the_game_that_was_dealt(player):
    player.network.lose_answers("POST .*/games/$")
    player.key("n")
    player.press("Deal another")
    player.press("Cancel")
    player.network.mend()

    player.key("n")
    player.press("Deal another")

    expect(player.page.get_by_role("heading", level=1)).to_have_text("Mini · Random deal")
    assert [game["status"] for game in player.games()] == ["active", "active"]


def test_a_lost_answer_to_abandon_and_deal_costs_no_second_loss(player):
    player.start(variant="mini")
    player.tolerate(422)
    player.press("New")
    player.press("Deal")
    expect(player.button("Abandon and deal")).to_be_visible()
    player.network.lose_answers("POST .*/games/$")
    player.press("Abandon and deal")
    player.press("Cancel")
    player.network.mend()
    unseen = player.saved(status="active")

    player.key("n")

    player.sees_board(unseen["board"])
    assert [game["status"] for game in player.games()] == ["active", "lost", "active"]


def test_a_deal_whose_answer_was_lost_is_not_shown_once_it_has_ended(player):
    player.start(variant="mini", seed="4")
    player.network.lose_answers("POST .*/games/$")
    player.press("New")
    player.press("Deal")
    player.press("Cancel")
    player.network.mend()
    elsewhere = player.api("POST", "games/", variant="mini")
    player.api("POST", f"games/{elsewhere['id']}/abandon/")

    player.press("New")
    player.press("Deal")

    player.sees_board(player.saved(status="active", mode="standard")["board"])


def test_play_does_not_wait_for_a_list_of_variants_that_never_came(device):
    player = device()
    player.tolerate(502)
    player.network.refuse("/api/v1/", 502)
    player.visit()

    player.press("Play")

    player.sees("The server cannot be reached")


def test_deal_and_hint_pressed_offline_do_not_fire_on_reconnection(player):
    game = player.start(variant="mini", winnable=True)
    line = winning_line(game)
    player.network.cut()
    player.press("Hint")
    player.press("Show the hint")
    player.sees("The server cannot be reached")
    player.key("n")
    expect(player.dialog).to_contain_text("Ranked games need the server")
    player.press("Cancel")
    player.play(line)
    player.network.seen.clear()

    player.reconnect()

    expect(player.dialog).to_contain_text("You won it.")
    expect(player.dialog).to_contain_text("Ranked time")
    assert {line for line in player.network.seen if line.startswith("POST")} == {
        f"POST /api/v1/games/{game['id']}/actions/"
    }


def test_a_new_game_does_not_abandon_one_whose_win_is_still_unsent(player):
    player.tolerate(403)
    player.network.refuse(ACTIONS, 403)
    player.play(MOVES)
    player.sees("The server refused")
    player.visit("deal?variant=mini&seed=23")
    player.network.mend()

    player.press("Play this deal")

    player.sees_figure("Moves", 0)
    assert [game["status"] for game in player.games()] == ["active", "won"]


def test_a_game_is_played_with_no_store_and_none_of_what_needs_https(device):
    player = device()
    player.page.add_init_script(
        """for (const name of ["locks", "serviceWorker", "storage"]) {
            delete Navigator.prototype[name];
        }
        for (const name of ["localStorage", "sessionStorage"]) {
            Object.defineProperty(window, name, { get() { throw new DOMException("Blocked"); } });
        }"""
    )
    player.deal("mini", "4")
    player.network.cut()
    player.play(MOVES[:5])
    player.sees("Keep this page open to keep your moves.")
    player.play(MOVES[5:])

    player.reconnect()

    expect(player.dialog).to_contain_text("You won it.")


def test_a_busy_solver_is_asked_again(player):
    busy = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"code": "unavailable"}}
    player.tolerate(503)
    player.page.route("**/hint/", lambda route: route.fulfill(**busy), times=1)
    player.press("Hint")

    expect(player.prompt).to_contain_text("Hint:")
    player.saved(hints=1)


def test_a_pause_from_another_tab_costs_no_move(player):
    other = player.new_tab()
    other.visit()
    other.sees_figure("Moves", 0)
    other.set_hidden(True)
    wait_for(player.log, "the pause")

    player.play(MOVES[:3])

    board = player.saved(moves=3, paused=False)["board"]
    other.set_hidden(False)
    other.sees_board(board)


def test_play_on_another_device_wins_over_a_stale_move(player):
    game = player.saved()
    rival = next(move for move in game["legal_moves"] if move["card"] != MOVES[0]["card"])
    board = player.api("POST", f"games/{game['id']}/moves/", **rival)["board"]

    player.play(MOVES[:2])

    expect(player.prompt).to_contain_text("went on elsewhere, so 2 moves made here could not")
    player.sees_board(board)
    player.press("Undo")
    player.sees_board(game["board"])
    player.saved(moves=0, version=2)


def test_the_clock_stands_while_the_tab_is_hidden(player):
    player.page.clock.fast_forward(HOUR)
    player.set_hidden(True)
    player.saved(paused=True)
    player.page.clock.fast_forward(5 * HOUR)
    player.set_hidden(False)
    player.play(MOVES[:1])

    assert HOUR <= player.saved(moves=1, paused=False)["elapsed_ms"] < 2 * HOUR
    expect(player.figure("Time")).to_contain_text("1:0")


def test_switching_tabs_never_sets_the_clock_back(player):
    player.network.refuse("/api/v1/", 502)
    player.tolerate(502)
    player.set_hidden(True)
    second = player.new_tab()
    second.visit()
    second.sees_figure("Moves", 0)
    second.page.clock.fast_forward(HOUR)
    second.set_hidden(True)

    player.set_hidden(False)

    expect(player.figure("Time")).to_have_text(re.compile(r"^1:0\d:"))


def test_the_clock_of_a_tab_that_crashed_has_not_run_on(player):
    player.page.clock.fast_forward(HOUR)
    survivor = player.new_tab()
    survivor.visit("help")
    survivor.page.wait_for_function(
        f"() => Object.entries(localStorage).some(([k, ms]) => /clock/.test(k) && ms >= {HOUR})"
    )
    player.crash()
    survivor.page.clock.fast_forward(5 * HOUR)
    running_on = survivor.saved(paused=False) | {"elapsed_ms": 6 * HOUR}
    survivor.page.route(
        "**/?status=active", lambda route: route.fulfill(json={"results": [running_on]})
    )

    survivor.visit()

    expect(survivor.figure("Time")).to_have_text(re.compile(r"^1:0\d:"))


def test_moves_made_on_a_lapsed_token_are_sent_after_signing_in(player):
    username = player.register()
    player.sees_figure("Moves", 0)
    wait_for(lambda: len(player.log()) == 2, "the pause and the resume")
    player.tolerate(401)
    player.api("POST", "auth/logout/")

    player.play(MOVES[:2])
    player.sees("This device was signed out")
    player.sign_in(username)

    player.sees_figure("Moves", 2)
    player.saved(moves=2)
