"""Rated play, on a server whose clock the tests move."""

import pytest
from playwright.sync_api import expect

from tests.client import PASSWORD
from tests.harness.server import fresh_server
from tests.harness.waiting import wait_for
from tests.web.api import client_of, give_up, new_name, stranger, win, winning_line
from tests.web.layout import check_screen
from tests.web.player import SMALL_PHONE

pytestmark = pytest.mark.browser

RATED = {"variant": "mini", "rated": True}
TIME_IS_UP = "Time is up. Moves that had not reached the server do not count."


@pytest.fixture(scope="module")
def server():
    with fresh_server(DJANGO_SETTINGS_MODULE="tests.web.moved_clock") as running:
        yield running


@pytest.fixture
def let_pass(server):
    """A function that moves the clocks of the server and of some players on by so many seconds."""
    ahead = server.folder / "seconds-ahead"

    def move(seconds, *players):
        before = float(ahead.read_text()) if ahead.exists() else 0
        (draft := server.folder / "draft").write_text(str(before + seconds))
        draft.replace(ahead)
        for player in players:
            player.page.clock.fast_forward(seconds * 1000)

    return move


def race_of(player, game):
    return player.api("GET", f"games/{game['id']}/race/")


def name_of(opponent):
    """The tests share a server, so an opponent may be a bot or another test's player."""
    return opponent["username"] or f"Guest {opponent['player_id']}"


def test_a_visitor_races_sees_the_field_compares_and_plays_the_next(device):
    player = device(SMALL_PHONE)
    lanes = player.page.get_by_role("region", name="Race")
    player.store(variant="mini")
    player.visit()
    player.press("Play rated")
    player.sees("Mini · Rated")
    game = player.saved(mode="rated")
    nearest = race_of(player, game)["opponents"][0]
    check_screen(player, name_of(nearest))
    expect(lanes.locator(".bot")).to_have_count(int(nearest["bot"]))
    expect(player.button("Hint")).to_have_count(0)
    expect(player.page.locator(".tools")).to_be_in_viewport(ratio=1)

    player.press("Hide the race")
    player.page.reload()
    player.sees_board(game["board"])
    expect(lanes).to_have_count(0)
    player.press("Show the race")
    expect(lanes).to_contain_text(f"You{game['cards_placed']}/24")

    player.play(winning_line(game))
    check_screen(player, "Your rating is provisional")
    race = race_of(player, game)
    outcomes = [opponent["outcome"] for opponent in race["opponents"]]
    player.sees_figure("Rating", race["rating_after"])
    change = f"{race['rating_after'] - 1500:+}".replace("-", "\N{MINUS SIGN}").replace("+0", "0")
    player.sees_figure("Change", change)
    player.sees_figure("Place", f"{outcomes.count('loss') + 1} of {len(outcomes) + 1}")
    expect(player.dialog.get_by_text("You won", exact=True)).to_have_count(outcomes.count("win"))
    player.sees("You won it.")

    bots = [opponent["username"] for opponent in race["opponents"] if opponent["bot"]]
    expect(player.dialog.locator(".bot")).to_have_count(len(bots))
    player.follow(f"Compare with {bots[0]}")
    check_screen(player, "Side by side")
    expect(player.page.locator(".sides h2")).to_have_text(["You", f"{bots[0]} Bot"])
    player.press("Opponents")
    player.follow("Replay")
    player.sees("Still winnable")
    expect(player.button("Try again from here")).to_be_visible()

    player.follow("Table")
    player.press("Results")
    player.press("Next")
    player.sees_board(player.saved(mode="rated", status="active")["board"])


def test_the_time_is_the_servers_and_runs_out_without_a_connection(player, let_pass):
    player.page.clock.set_system_time("2050-01-01")
    game = player.start(**RATED)
    line, lanes = winning_line(game), player.page.get_by_role("region", name="Race")
    nearest = race_of(player, game)["opponents"][0]
    expect(lanes).to_contain_text(name_of(nearest))
    expect(player.figure("Time left")).to_contain_text("4:")

    player.network.cut()
    player.play(line[:1])
    player.sees("They count only if they arrive in time.")
    player.press("Give up")
    player.sees("which may lower your rating")
    player.press("Play on")
    let_pass(300, player)

    expect(player.prompt).to_have_text(TIME_IS_UP)
    expect(lanes).to_contain_text("Won in" if nearest["won"] else "Ended at")
    player.play(line[1:2])
    player.sees_figure("Moves", 1)
    player.reconnect()
    expect(player.dialog.get_by_role("heading", name="Time is up")).to_be_visible()
    expect(player.button("Close")).to_be_focused()
    player.sees_figure("Rating", race_of(player, game)["rating_after"])
    player.sees("1 move did not reach the server in time")


def test_a_lost_answer_and_a_second_device_find_one_game_and_leaving_it_has_a_price(device, http):
    desk, phone = device(), device(SMALL_PHONE)
    session = client_of(http, None)("POST", "auth/guest/")
    desk.store(session=session, variant="mini")
    phone.store(session=session)
    for player in (desk, phone):
        player.visit()
        expect(player.button("Play rated")).to_be_visible()

    desk.network.lose_answers("POST /api/v1/games/$")
    desk.press("Play rated")
    desk.sees("its clock is running, and trying again opens it")
    desk.network.mend()
    desk.press("Try again")
    phone.press("Play rated")
    [game] = desk.games()
    desk.sees_board(game["board"])
    phone.sees_board(game["board"])

    after = race_of(desk, game)["rating_if_abandoned"]
    cost = (
        "your rating stays at 1500" if after == 1500 else f"your rating goes from 1500 to {after}"
    )
    # With its clock stopped, the page waits for the figures however slow the server is.
    with phone.in_an_instant():
        phone.key("n")
        phone.sees(cost)
    check_screen(phone, "Its clock keeps running")
    phone.press("Play on")
    with desk.in_an_instant():
        desk.press("Give up")
        desk.sees(cost)
    with desk.network.holding("/actions/"):
        desk.press("Give up")
        desk.press("Next")
    wait_for(lambda: len(desk.games()) == 2, "the next game")
    desk.sees_board(desk.saved(mode="rated", status="active")["board"])

    phone.page.evaluate("dispatchEvent(new Event('focus'))")
    phone.sees_figure("Rating", after)
    assert [game["end_reason"] for game in desk.games()] == [None, "abandoned"]


def test_signing_out_or_resuming_another_game_asks_before_it_leaves_a_rated_one(player):
    player.register()
    player.start(**RATED)
    player.visit("account")
    player.press("Sign out")
    player.sees("you must sign in again to finish it")
    player.press("Play on")
    other = player.api("POST", "games/", variant="mini")
    player.visit("stats?variant=mini")
    player.click(player.button("Resume").first)  # The newest game is listed first.
    player.sees("Leave your rated game?")
    player.press("Leave it")
    player.sees_board(other["board"])


def test_a_guests_game_says_that_it_is_not_rated_once_it_joins_an_account(player, http):
    stranger(http, name := new_name())
    player.start(**RATED)
    expect(player.prompt).to_contain_text("Pick one.")
    player.sign_in(name)
    player.press("Add my games")
    expect(player.prompt).to_contain_text("Not rated: it was dealt to a guest")


def test_a_rating_is_drawn_and_reaches_the_first_board_once_it_is_settled(device, http):
    player, name = device(SMALL_PHONE), new_name()
    session = client_of(http, None)("POST", "auth/register/", username=name, password=PASSWORD)
    player.store(session=session, variant="mini")
    player.visit("leaders")
    check_screen(player, "You have no rating yet")

    def rating():
        return player.api("GET", "me/ratings/")["variants"]["mini"]

    win(player.api, **RATED)
    player.follow("Around me")
    player.sees(f"Your rating of {rating()['rating']} is provisional after 1 game.")

    while (now := rating())["provisional"]:
        assert now["games"] < 40
        (give_up if now["games"] % 2 else win)(player.api, **RATED)
    player.follow("Top")
    check_screen(player, "(you)")
    expect(player.page.locator("tr.me td").last).to_have_text(str(now["rating"]))

    line = player.page.get_by_role("img", name=f"From 1500 to {now['rating']}.")
    for link, text in {name: "All-time ranks", "Statistics": "Recent games"}.items():
        player.follow(link)
        check_screen(player, text)
        player.sees_figure("Rated games", now["games"])
        assert len(line.locator("polyline").get_attribute("points").split()) == now["games"] + 1
