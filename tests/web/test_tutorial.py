"""A first game teaches itself, and no other game does unless the player asks."""

import pytest
from playwright.sync_api import expect

from tests import vectors
from tests.web.api import client_of, give_up
from tests.web.layout import check_screen
from tests.web.player import SMALL_PHONE

pytestmark = pytest.mark.browser


def tutorial(player):
    return player.page.get_by_role("region", name="Tutorial")


def sees_no_tutorial(player):
    player.page.wait_for_function("""() => localStorage["addiction.tutorial"] === '"over"'""")
    expect(tutorial(player)).to_have_count(0)
    assert player.labels(".taught") == []


def test_a_first_game_teaches_itself_while_it_is_played(device):
    player = device(SMALL_PHONE)
    player.be_new()
    player.deal("classic", "5")
    check_screen(player, "Step 1 of 4")
    expect(player.page.get_by_role("log")).to_contain_text("Tab goes to a card and Enter moves it.")
    assert player.page.evaluate("document.documentElement.scrollHeight") == 568
    place = player.page.locator(".board").bounding_box()
    expect(tutorial(player)).to_contain_text("after the Jack of clubs takes the Queen of clubs")
    assert player.labels(".taught") == [
        "Jack of clubs, row 1, column 5",
        "Gap for the Queen of clubs, row 1, column 6",
        "Queen of clubs, row 2, column 5, can move",
    ]

    player.click(player.card("QC"))
    player.sees_figure("Moves", 1)
    expect(tutorial(player)).to_contain_text("from the 2 on the left up to the King")
    assert [label[0] for label in player.labels(".taught")] == ["2"] * 4
    player.page.reload()
    player.sees("Step 2 of 4")
    for words in ("Nothing follows a King", "Redeal keeps"):
        player.press("Next")
        expect(tutorial(player)).to_contain_text(words)
        assert player.page.locator(".board").bounding_box() == place
    check_screen(player, "Step 4 of 4")
    player.press("Done")

    sees_no_tutorial(player)


def test_the_tutorial_is_skipped_by_keyboard_and_help_offers_it_again(player):
    player.be_new()
    player.deal("mini", "4")
    player.button("Skip").focus()
    player.key("Enter")
    sees_no_tutorial(player)
    assert player.focused().endswith("can move")

    player.follow("How to play")
    player.press("Show me on the board")
    player.sees("Step 1 of 4")
    moves = vectors.actions("mini", "4")
    player.play(moves[:1])
    player.sees("from the Ace on the left up to the 6")
    player.play(moves[1:5])
    player.sees("The game is lost when no card can move")
    player.play(moves[5:])
    expect(player.dialog).to_contain_text("You won!")
    expect(player.page.locator(".tutorial")).to_be_hidden()

    player.start(variant="mini", daily=True)
    player.follow("How to play")
    player.press("Show me on the board")
    player.sees("The tutorial starts with your next game")
    expect(tutorial(player)).to_have_count(0)
    player.deal("montana", "1")
    player.sees("Step 1 of 4")


def test_someone_who_has_played_in_this_browser_gets_no_tutorial(player):
    player.be_new(variant="mini")  # Release 1.1.0 leaves this, even after a sign-out.
    player.deal("mini", "4")
    sees_no_tutorial(player)


def test_someone_who_has_played_on_another_device_gets_no_tutorial(player, http):
    session = http.post("/api/v1/auth/guest/").json()
    give_up(client_of(http, session["token"]), variant="mini")
    player.be_new(session=session)
    player.deal("mini", "4")
    sees_no_tutorial(player)


def test_a_first_game_that_is_a_daily_has_no_tutorial(player):
    player.be_new()
    player.start(variant="mini", daily=True)
    sees_no_tutorial(player)
