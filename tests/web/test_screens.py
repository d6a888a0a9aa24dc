"""Accounts, statistics and leaderboards, and what must hold on every screen."""

import json

import pytest
from playwright.sync_api import expect

from tests import vectors
from tests.client import PASSWORD
from tests.harness.server import ROOT
from tests.harness.tools import missing
from tests.web.player import PHONE

pytestmark = pytest.mark.browser

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
MINI_WIN = vectors.actions("mini", "4")


def win_ranked_game(player):
    """Finds the line by giving the same board to the solver as a custom game."""
    game = player.api("POST", "games/", variant="mini", winnable=True)
    ended = [{"type": "abandon"}]
    copy = player.api("POST", "games/", variant="mini", board=game["board"], actions=ended)
    (round_,) = player.api("GET", f"games/{copy['id']}/analysis/")["rounds"]
    actions = [{"type": "move", **move} for move in round_["line"]]
    return player.api("POST", f"games/{game['id']}/actions/", actions=actions)


def test_a_guest_registers_and_goes_on_with_the_game_on_another_device(device):
    desk, phone = device(), device(PHONE)
    desk.deal("mini", "4")
    desk.play(MINI_WIN[:4])
    username = desk.register()
    board = desk.saved(moves=4, paused=False)["board"]

    phone.tolerate(401)
    phone.sign_in(username, "not the password")
    expect(phone.page.locator("form [role=alert]")).not_to_be_empty()
    phone.submit("Sign in", password=PASSWORD)

    phone.sees_board(board)


def test_account_settings(player):
    markup = "<img src=x onerror=alert(1)>"
    username = player.register()
    player.api("POST", "auth/login/", username=username, password=PASSWORD, device=markup)
    player.follow("Account")
    player.sees(markup)
    player.press("Revoke")
    expect(player.page.get_by_text(markup)).to_have_count(0)

    player.tolerate(400)
    player.press("Change password")
    player.submit("Change password", old_password=PASSWORD, new_password="123")
    expect(player.page.get_by_label("New password")).to_have_attribute("aria-invalid", "true")
    player.submit("Change password", new_password="a second pass phrase")
    player.sees("Password changed")

    player.press("Change email")
    player.submit("Change email", email="player@example.com", password="a second pass phrase")
    player.sees("player@example.com")
    with player.page.expect_download() as download:
        player.press("Download")
    assert json.loads(download.value.path().read_text())["profile"]["username"] == username

    player.press("Delete account")
    player.submit("Delete account", password="a second pass phrase")
    player.sees("You are not signed in")
    assert player.page.request.get(f"/api/v1/players/{username}/stats/").status == 404


def test_statistics_chart_recent_games_until_they_are_reset(player):
    player.register()
    for seed in ("4", "1"):
        player.api(
            "POST", "games/", variant="mini", seed=seed, actions=vectors.actions("mini", seed)
        )
    player.visit("stats?variant=mini")
    player.sees_figure("Win rate", "50%")
    bars = player.page.locator(".chart a")
    names = bars.evaluate_all("bars => bars.map(bar => bar.ariaLabel.split(': ')[1])")
    assert names == ["Won, 24 cards placed", "Stuck, 14 cards placed"]

    player.press("Reset statistics")
    player.press("Reset")

    player.sees_figure("Played", 0)
    expect(bars).to_have_count(0)


def test_a_visitor_watches_a_win_from_the_leaderboard(device):
    winner, visitor = device(), device()
    username = winner.register()
    game = win_ranked_game(winner)

    visitor.visit("leaders?variant=mini")
    visitor.follow("Fewest moves")
    row = visitor.page.get_by_role("row").filter(has_text=username)
    row.get_by_role("link", name=str(game["moves"]), exact=True).click()
    visitor.sees(f"Replay of {username}")
    visitor.press("End")

    visitor.sees_board(game["board"])


def test_a_shared_daily_is_one_attempt(player):
    player.visit("daily?variant=mini")
    player.press("Play the daily")
    player.press("Give up")
    player.press("Give up")
    expect(player.dialog).to_contain_text("It would give the daily away")

    player.visit("daily?variant=mini")
    expect(player.button("See your result")).to_be_visible()
    assert [(game["mode"], game["status"]) for game in player.games()] == [("daily", "lost")]


def test_a_proxys_refusal_is_shown_and_not_retried(player):
    player.tolerate(403)
    player.page.route("**/leaderboards/**", lambda route: route.fulfill(status=403, body="<h1>"))
    player.visit("leaders")
    player.sees("The server refused that request.")


def test_cards_slide_unless_motion_is_reduced(player):
    slides = """cell => {
        const card = cell.firstChild;
        cell.click();
        return card.getAnimations().length > 0;
    }"""
    player.deal("mini", "4")
    assert not player.card("3H").evaluate(slides)
    player.page.emulate_media(reduced_motion="no-preference")
    assert player.card("5S").evaluate(slides)


def test_every_screen_fits_a_phone_and_passes_axe(device):
    if not AXE.exists():
        missing("axe-core (run `npm ci`)")
    player = device(PHONE)
    page = player.page

    def check(text):
        player.sees(text)
        expect(page.locator("main[aria-busy]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, text
        findings = page.evaluate(
            """async () => {
                const options = { resultTypes: ["violations"], preload: false };
                const { violations } = await axe.run(options);
                return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
            }"""
        )
        assert findings == [], text

    assert "default-src 'self'" in page.goto("/").headers["content-security-policy"]
    page.evaluate(AXE.read_text())
    check("No account needed")
    player.press("Choose a game")
    check("A fair shuffle")
    player.visit("sign-in")
    check("Forgot your password?")
    player.register()
    player.deal("classic", "3")
    player.cell(0, 0).tap()
    check("Choose a 2")
    player.deal("mini", "4")
    player.play(MINI_WIN)
    check("You won it.")
    player.follow("Replay")
    check("Replay · Mini")
    win_ranked_game(player)
    for route, text in {
        "stats?variant=mini": "Stars are wins",
        "leaders?variant=mini": "(you)",
        "account": "This device",
        "help": "Mind the Kings",
    }.items():
        player.visit(route)
        check(text)
