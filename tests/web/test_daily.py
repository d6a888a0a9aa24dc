"""The daily's rank, calendar and midnight, on a server whose clock the tests move."""

import re
import time
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.harness.server import fresh_server
from tests.harness.waiting import wait_for
from tests.web.api import give_up, new_name, stranger, win, winning_line
from tests.web.layout import check_screen
from tests.web.player import SMALL_PHONE

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def server():
    with fresh_server(DJANGO_SETTINGS_MODULE="tests.web.moved_clock") as running:
        yield running


@pytest.fixture
def travel(server):
    """Each test has dates of its own, as the server keeps their dailies."""

    def to(when, *players):
        moment = datetime.fromisoformat(f"{when}Z").timestamp()
        (draft := server.folder / "draft").write_text(str(moment - time.time()))
        draft.replace(server.folder / "seconds-ahead")
        for player in players:
            player.page.clock.set_system_time(moment)

    return to


def attempts(player):
    return [(game["daily_date"], game["status"]) for game in player.games()]


def test_a_loss_gets_a_rank_a_dated_link_and_a_way_to_catch_up(device, http, travel):
    player, friend = device(SMALL_PHONE, timezone_id="Asia/Tokyo"), device()
    travel("2036-03-04 12:00", player)
    win(stranger(http, winner := new_name()), variant="mini", daily=True)
    player.store(variant="mini")
    player.visit()
    check_screen(player, "Mini daily, 4 Mar. Start by Wed 09:00.")
    player.press("Daily deal")
    player.sees("Mini · Daily, 4 Mar")
    game = player.saved()
    player.press("Give up")
    player.press("Give up")
    check_screen(player, "Rank 2 of 2")
    expect(player.dialog.get_by_role("img", name="Won: 1 player")).to_be_visible()
    player.press("Share result")
    *lines, link = player.page.get_by_label("Text", exact=True).input_value().splitlines()
    assert re.fullmatch(
        rf"Addiction Solitaire · Mini daily, 4 March 2036\n"
        rf"[🟩⬜]{{8}} {game['cards_placed']}/24 in \d+:\d\d\nRank 2 of 2",
        "\n".join(lines),
    )

    travel("2036-03-05 00:10", player, friend)
    board = "leaders?variant=mini&metric=daily_cards&period=2036-03-04"
    player.visit(board)
    check_screen(player, "It can change until Wed 10:00.")
    expect(player.page.get_by_title("Watch the replay")).to_have_count(0)
    friend.visit(link.split("#/")[1])
    friend.sees("It is too late to start this daily.")

    travel("2036-03-05 01:10", player, friend)
    player.page.reload()
    player.sees("It is final.")
    player.click(player.page.get_by_title("Watch the replay"))
    player.sees(f"Replay of {winner}")
    friend.page.reload()
    friend.press("Play it as practice")
    friend.sees_board(game["board"])
    friend.play(winning_line(game))
    friend.press("Daily deal")
    friend.sees("Mini · Daily, 5 Mar")
    friend.visit("daily?variant=mini")
    expect(friend.page.get_by_role("link", name="4 March 2036: won later")).to_be_visible()
    player.visit("daily?variant=mini")
    player.click(player.page.get_by_role("link", name=f"4 March 2036: {game['cards_placed']} card"))
    check_screen(player, "Rank 2 of 2")


def test_pages_left_open_over_midnight_start_no_other_days_attempt(device, travel):
    finished, late = device(), device()
    travel("2036-04-30 23:50")
    finished.start(variant="mini", seed="4")
    give_up(finished.api, variant="mini", daily=True)
    late.store(variant="mini")
    finished.visit("daily?variant=mini")
    finished.sees("Rank 1 of 1")
    waiting = finished.new_tab()
    waiting.store(variant="mini")
    waiting.visit("together")
    waiting.sees("The next comes")
    late.visit()
    late.sees("Mini daily, 30 Apr.")

    travel("2036-05-01 00:10")
    finished.press("See your result")
    expect(finished.dialog).to_contain_text("Mini · Daily, 30 Apr")
    waiting.press("Daily deal")
    expect(waiting.button("Play the daily")).to_be_visible()
    late.press("Daily deal")
    late.sees("That day is over")
    late.sees("1 May 2036")

    assert attempts(finished) == [("2036-04-30", "lost"), (None, "active")]
    assert attempts(late) == []


def test_the_new_daily_starts_beside_yesterdays_which_ends_at_its_close(device, travel):
    linked, player = device(), device()
    travel("2036-06-10 23:50")
    old = player.start(variant="mini", daily=True)
    linked.start(variant="mini", daily=True)

    travel("2036-06-11 00:10")
    linked.visit("daily?variant=mini")
    linked.press("Play the daily")
    player.press("New")
    player.page.get_by_role("radio", name="Daily").check()
    player.press("Deal")
    for each in (linked, player):
        each.sees("Mini · Daily, 11 Jun")
        assert attempts(each) == [("2036-06-11", "active"), ("2036-06-10", "active")]

    player.press("New")
    player.click(player.page.get_by_role("button", name="Mini · Daily, 10 Jun"))
    player.sees_board(old["board"])
    wait_for(lambda: not player.api("GET", f"games/{old['id']}/")["paused"], "the clock to run")
    travel("2036-06-11 01:10")
    player.play(winning_line(old)[:1])
    expect(player.dialog).to_contain_text("This game expired")
    expect(player.dialog).to_contain_text("Rank 1 of 1")
