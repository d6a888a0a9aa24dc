"""Dealing on a bad network: the player knows which game ends, and is never stuck or surprised."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.waiting import wait_for
from tests.web.api import winning_line
from tests.web.layout import ENLARGED, check_screen, resizing
from tests.web.player import SMALL_PHONE

pytestmark = pytest.mark.browser

NEW_GAME = "POST .*/games/$"


@pytest.fixture
def player(device):
    return device(SMALL_PHONE)


def deal_anew(player):
    player.press("New")
    player.press("Deal")


def sees_title(player, title):
    expect(player.page.get_by_role("heading", level=1)).to_have_text(title)


def endings(player):
    """Return each game's mode and ending, oldest first."""
    return [(game["mode"], game["end_reason"]) for game in reversed(player.games())]


def wait_for_a_request(player, pattern, act):
    """Act, and wait until the proxy has one more matching request."""

    def count():
        return sum(bool(re.search(pattern, line)) for line in player.network.seen)

    before = count()
    act()
    wait_for(lambda: count() > before, pattern)


def test_new_replaces_the_offline_game_in_view_and_names_the_hidden_one(player):
    hidden = player.start(variant="mini")
    player.network.cut()
    deal_anew(player)
    player.sees("Your game in progress is kept under New.")
    player.press("Play offline")
    sees_title(player, "Mini · Practice")
    player.reconnect()

    deal_anew(player)
    player.sees("Your game in progress (Mini · Practice · 0 moves) will end.")
    player.press("Abandon and deal")
    check_screen(player, "not on the table (Mini · Random deal · 0 moves)")
    expect(player.dialog).to_have_count(1)
    player.press("Go to that game")

    player.sees_board(hidden["board"])
    assert endings(player) == [("standard", None), ("practice", "abandoned")]


def test_an_offline_game_that_another_tab_wins_during_the_question_stays_won(player):
    line = winning_line(player.start(variant="mini", seed="23"))
    player.visit("deal?variant=mini&seed=23")
    player.network.cut()
    player.press("Play this deal")
    player.press("Play offline")
    sees_title(player, "Mini · Practice")
    player.reconnect()
    tab = player.new_tab()
    tab.visit()
    sees_title(tab, "Mini · Practice")
    player.network.cut()
    deal_anew(player)
    player.sees("Abandon your game?")
    tab.play(line)
    expect(player.prompt).to_contain_text("Solved!")

    player.press("Abandon and deal")

    player.sees("Still no connection")
    expect(tab.prompt).to_contain_text("Solved!")
    player.reconnect()
    player.saved(end_reason="solved")


def test_a_replaced_game_has_the_players_time_and_is_over_though_the_answer_is_lost(player):
    old = player.start(variant="classic")
    player.page.clock.fast_forward(3_600_000)  # The server's clock now differs from the player's.
    player.sees("1:00:")
    deal_anew(player)
    player.sees("Abandon your game?")
    player.network.lose_answers("POST")
    player.press("Abandon and deal")
    player.sees("No connection")
    player.press("Cancel")

    expect(player.prompt).to_contain_text("The game is over.")
    expect(player.page.locator(".movable")).to_have_count(0)
    stored = player.api("GET", f"games/{old['id']}/")
    minutes, seconds = divmod(stored["elapsed_ms"] // 1000 - 3600, 60)
    player.sees_figure("Time", f"1:{minutes:02}:{seconds:02}")
    player.reconnect()
    player.key("n")
    expect(player.button("Give up")).to_be_visible()
    assert endings(player) == [("standard", "abandoned"), ("standard", None)]


def test_a_slow_deal_can_be_cancelled_or_left_and_its_late_game_is_not_lost(player, http):
    player.store(session=http.post("/api/v1/auth/guest/").json(), variant="mini")
    player.visit()
    # The page's clock is stopped, so that the held requests cannot time out.
    with player.in_an_instant():
        with player.network.holding(NEW_GAME):
            wait_for_a_request(player, NEW_GAME, lambda: player.press("Play"))
            player.page.clock.fast_forward(1000)
            player.sees("Waiting for the server to deal…")
            player.press("Cancel dealing")
            expect(player.button("Cancel dealing")).to_have_count(0)
            wait_for_a_request(player, NEW_GAME, lambda: player.press("Play"))
            player.follow("How to play")
            sees_title(player, "How to play")
        player.sees("Your deal (Mini · Random deal) came late.")
    sees_title(player, "How to play")

    player.follow("Table")
    player.sees_board(player.saved()["board"])
    assert endings(player) == [("standard", None)]

    with player.network.holding(NEW_GAME):
        deal_anew(player)
        # Like a dialog, the bar lies over the screen by design. It must only spare the navigation.
        check_screen(player, "Deal offline", enlarged={})
        with resizing(player.page) as resize:
            resize(*ENLARGED["a large font"])
            bar = player.page.get_by_role("region", name="Dealing")
            expect(bar).to_be_in_viewport(ratio=1)
            masthead = player.page.locator(".masthead").bounding_box()
            assert bar.bounding_box()["y"] >= masthead["y"] + masthead["height"]
        player.page.keyboard.press("Escape")
        expect(player.page.locator(".dealing")).to_have_count(0)


def test_a_rated_game_that_was_dealt_unseen_is_announced_after_a_reload(player, http):
    player.store(session=http.post("/api/v1/auth/guest/").json(), variant="mini")
    player.visit()
    player.network.lose_answers(NEW_GAME)
    player.press("Play rated")
    player.sees("No connection")
    player.page.goto("/?again#/help")

    check_screen(player, "The server dealt your game (Mini · Rated")
    sees_title(player, "How to play")
    player.press("Go to that game")
    player.sees_board(player.saved(mode="rated")["board"])


def test_a_redeal_that_waits_stops_the_clock_and_a_hanging_deal_can_be_made_offline(player):
    game = player.start(variant="classic")
    player.page.evaluate("""localStorage["addiction.preferences"] = '{"askBeforeRedeal":false}'""")
    player.network.cut()
    player.press("Redeal")
    check_screen(player, "This redeal needs the server.")
    stopped = player.figure("Time").text_content()
    player.page.clock.fast_forward(60_000)
    player.sees_figure("Time", stopped)

    with player.network.holding("/api/"):
        player.network.is_cut = False
        player.press("New")
        with player.in_an_instant():
            wait_for_a_request(player, NEW_GAME, lambda: player.press("Deal"))
            player.page.clock.fast_forward(1000)
            player.sees("Waiting for the server to deal…")
            player.press("Deal offline")
            sees_title(player, "Classic · Practice")
    player.reconnect()

    assert player.saved(redeals_left=2, status="active")["id"] == game["id"]


def test_a_shared_link_is_checked_before_play_and_keep_it_leads_to_the_game(player):
    game = player.start(variant="mini", seed="4")
    causes = {"variant=mini&seed=4 2": "seed, “4 2”, is", "variant=maxi&seed=4": "“maxi”, is not"}
    for is_cut in (True, False):
        player.network.is_cut = is_cut
        for query, cause in causes.items():
            player.visit(f"deal?{query}")
            player.sees(cause)
            expect(player.button("Play this deal")).to_have_count(0)

    player.visit("deal?variant=Mini&seed=4).")
    player.press("Play this deal")
    player.sees("Abandon your game?")
    player.press("Close")
    sees_title(player, "A shared deal")
    player.press("Play this deal")
    player.press("Keep it")

    player.sees_board(game["board"])
    assert endings(player) == [("practice", None)]
