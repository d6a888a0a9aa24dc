"""The client as an installed app."""

import os
import re
import shutil
from datetime import UTC, datetime, timedelta
from itertools import groupby

import pytest
from playwright.sync_api import expect

from tests import vectors
from tests.harness.chromium import launch
from tests.harness.server import ROOT, Server
from tests.harness.waiting import wait_for
from tests.web.player import PHONE, cards

pytestmark = pytest.mark.browser

MINI_WIN = vectors.actions("mini", "4")


@pytest.fixture
def app(device):
    """A visitor who has been here once."""
    return after_a_visit(device(PHONE, service_workers="allow"))


def after_a_visit(app):
    app.visit()
    expect(app.button("Play")).to_be_visible()
    app.page.wait_for_function("() => navigator.serviceWorker.controller")
    return app


def relaunch(app):
    again = app.new_tab()
    app.page.close()
    again.visit()
    return again


def deal_offline(player, variant, seed):
    player.visit(f"deal?variant={variant}&seed={seed}")
    player.press("Play this deal")
    player.press("Play offline")
    player.sees_figure("Moves", 0)


def test_chromium_finds_it_installable(device, chromium):
    whole = launch(chromium, whole=True)  # the headless shell installs nothing, so never objects
    app = after_a_visit(device(PHONE, whole, service_workers="allow"))
    devtools = app.page.context.new_cdp_session(app.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}


def test_whole_games_are_played_with_no_network_and_uploaded_once_under_their_times(app):
    played_at = datetime.now(UTC) - timedelta(days=3)
    app.page.clock.set_system_time(played_at)
    app.network.cut()
    app = relaunch(app)
    deal_offline(app, "classic", "5")
    actions = vectors.actions("classic", "5")
    for is_redeal, stretch in groupby(actions, lambda action: action["type"] == "redeal"):
        if is_redeal:
            app = relaunch(app)
            app.press("Redeal")
        else:
            app.play(stretch)
    expect(app.dialog).to_contain_text("You won!")
    app.press("Play again")
    app.sees_figure("Redeals", 3)
    app.press("Give up")
    app.press("Give up")
    app.press("Play again")
    expect(app.button("Give up")).to_be_visible()
    unfinished = app.labels()

    app.network.lose_answers("POST .*/games/$")
    app.network.is_cut = False
    app = relaunch(app)
    wait_for(lambda: "POST /api/v1/games/" in app.network.seen, "an upload")
    second = app.new_tab()
    second.visit("stats")
    second.reconnect()

    second.sees_figure("Played", 2)
    given_up, won = app.games()
    assert (won["status"], won["moves"], won["redeals_left"]) == ("won", 109, 1)
    assert (given_up["end_reason"], given_up["mode"]) == ("abandoned", "practice")
    assert timedelta(0) <= datetime.fromisoformat(won["played_at"]) - played_at < timedelta(hours=1)
    day = second.page.evaluate("t => new Date(t).getDate()", won["played_at"])
    expect(second.page.locator(".games .won td").first).to_have_text(re.compile(f"^{day} "))
    expect(app.cells).to_have_count(52)
    assert app.labels() == unfinished


def test_an_ending_stays_open_while_another_tab_makes_the_guest_and_uploads(player):
    other = player.new_tab()
    for tab in (player, other):
        tab.visit()
        tab.sees("No account needed")
    player.network.cut()
    deal_offline(player, "mini", "4")
    player.play(MINI_WIN)
    player.sees("You won!")
    player.page.route("**/auth/guest/", lambda route: route.abort())

    other.reconnect()

    expect(player.button("Share deal")).to_be_visible()
    assert [game["status"] for game in player.games()] == ["won"]


def test_unfinished_offline_games_on_two_devices_cost_no_loss(device):
    first, second = device(), device()
    second.sign_in(first.register())
    second.sees("Welcome")
    for player in (first, second):
        player.network.cut()
        deal_offline(player, "mini", "4")
        player.play(MINI_WIN[:5])
    for player in (first, second):
        player.reconnect()
        player.follow("Statistics")
        player.sees_figure("Played", 0)

    for player in (first, second):
        player.follow("Table")
        player.sees_figure("Moves", 5)
        player.play(MINI_WIN[5:])
        expect(player.dialog).to_contain_text("You won it.")

    assert [game["status"] for game in first.games()] == ["won", "won"]


def test_an_offline_game_too_long_for_one_upload_arrives_whole(app):
    app.network.cut()
    deal_offline(app, "mini", "4")
    app.page.evaluate(
        """() => {
            for (let turn = 0; turn < 500; turn++) {
                document.querySelector(".movable").click();
                document.querySelector("[aria-keyshortcuts~=U]").click();
            }
        }"""
    )
    app.play(MINI_WIN)

    app.reconnect()

    expect(app.dialog).to_contain_text("Fewest moves")
    assert [(game["status"], game["undos"]) for game in app.games()] == [("won", 500)]


def test_a_ranked_game_opens_with_no_network_and_its_redeal_waits(app):
    app.press("Choose a game")
    app.page.get_by_role("radio", name="Random").check()
    app.press("Deal")
    expect(app.cells).to_have_count(52)
    game = app.saved(ranked=True)
    app.network.cut()
    app = relaunch(app)
    app.sees_board(game["board"])
    app.press("Redeal")
    app.sees("This redeal needs the server.")

    app.reconnect()

    app.sees_board(app.saved(redeals_left=2)["board"])


@pytest.fixture
def next_release(server, tmp_path):
    """A server on the same data, whose client differs in one word."""
    for folder in ("config", "sdk/src", "web"):  # The settings find the modules beside them.
        shutil.copytree(ROOT / folder, tmp_path / folder)
    help_ = tmp_path / "web" / "js" / "screens" / "help.js"
    help_.write_text(help_.read_text().replace("Mind the Kings", "Heed the Kings"))
    successor = Server(server.folder, "--workers=1", "--no-jobs")
    successor.environment = server.environment | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"}
    successor.program.insert(1, "-P")  # or the checkout would come first on the path
    with successor:
        yield successor


def test_a_new_release_replaces_the_cached_one_without_losing_a_game(app, next_release):
    (old_cache,) = app.page.evaluate("caches.keys()")
    app.network.cut()
    deal_offline(app, "mini", "4")
    app.play(MINI_WIN[:7])

    app.network.upstream = next_release
    app.network.mend()
    app.page.evaluate(
        """() => new Promise(resolve => {
            navigator.serviceWorker.addEventListener("controllerchange", resolve);
            document.dispatchEvent(new Event("visibilitychange"));
        }).then(() => {})"""
    )
    app.network.cut()
    app.play(MINI_WIN[7:9])
    app.follow("How to play")
    app.sees("Heed the Kings")
    (new_cache,) = app.page.evaluate("caches.keys()")
    assert new_cache != old_cache

    app.follow("Table")
    app.sees_figure("Moves", 9)
    app.play(MINI_WIN[9:])
    app.reconnect()
    expect(app.dialog).to_contain_text("Fewest moves")
    assert cards(app.log()) == cards(MINI_WIN)


def test_a_guest_with_something_to_lose_is_told_and_the_store_is_asked_to_persist(player):
    warning = player.page.get_by_text("if you clear this browser")
    player.start(variant="mini", seed="4")
    player.page.evaluate("() => { navigator.storage.persist = async () => window.asked = true }")
    player.visit("stats?variant=mini")
    player.sees_figure("Played", 0)
    expect(warning).to_have_count(0)

    player.visit()
    player.sees_figure("Moves", 0)
    player.play(MINI_WIN)
    expect(warning).to_be_visible()
    assert player.page.evaluate("window.asked")
    player.visit("stats?variant=mini")
    player.sees_figure("Played", 1)
    expect(warning).to_be_visible()

    player.register()
    player.visit("stats?variant=mini")
    player.sees_figure("Played", 1)
    expect(warning).to_have_count(0)
