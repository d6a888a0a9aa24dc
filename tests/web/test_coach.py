"""Deals by difficulty, and what a replay teaches."""

import json

import pytest
from playwright.sync_api import expect

from addiction.engine import board_from_rows
from tests.harness.waiting import wait_for
from tests.web.api import stranger, win_ranked_game, winning_line
from tests.web.layout import check_screen
from tests.web.player import SMALL_PHONE, cards
from tests.web.test_playing import MINI_LOSS

pytestmark = pytest.mark.browser

LOSS = [move | {"type": "move", "elapsed_ms": 1000} for move in MINI_LOSS]


def choose(player, *names):
    for name in names:
        player.page.get_by_role("radio", name=name).check()


def sees_title(player, title):
    expect(player.page.get_by_role("heading", level=1)).to_have_text(title)


def open_replay(player, **order):
    """Of a game of `mini` that could be won, and was played until stuck."""
    player.store(session=player.http.post("/api/v1/auth/guest/").json())
    game = player.api("POST", "games/", variant="mini", actions=LOSS, **order)
    player.visit(f"replay?game={game['id']}")
    return game


def test_a_newcomer_gets_an_easy_deal_and_is_told_the_way_to_a_ranked_one(player):
    variants = player.http.get("/api/v1/variants/").json()["results"]
    # A deal of `mini` is found at once, however busy the machine is.
    listed = [variant | {"default": variant["name"] == "mini"} for variant in variants]
    player.page.route("**/variants/*", lambda route: route.fulfill(json={"results": listed}))
    player.visit()
    player.sees("To be ranked, choose a game.")
    player.press("Play")
    sees_title(player, "Mini · Easy deal")
    player.play(winning_line(player.saved(difficulty="easy")))
    expect(player.dialog).to_contain_text("For a ranked game, choose another deal under New.")
    player.press("Close")

    player.press("New")
    expect(player.page.get_by_role("radio", name="Easy")).to_be_checked()
    choose(player, "Hard")
    player.press("Deal")

    sees_title(player, "Mini · Hard deal")
    player.saved(difficulty="hard", ranked=True)


def test_a_newcomer_who_registers_first_starts_easy_but_not_on_signing_in_elsewhere(device):
    first, second = device(), device()
    name = first.register()
    first.press("Choose a game")
    expect(first.page.get_by_role("radio", name="Easy")).to_be_checked()

    second.sign_in(name)
    second.press("Choose a game")
    expect(second.page.get_by_role("radio", name="Random")).to_be_checked()


def test_a_cup_is_made_with_a_difficulty(player):
    player.register()
    player.visit("together")
    player.press("New cup")
    choose(player, "Medium", "Mini")
    player.press("Create cup")

    player.sees("Mini · Medium · 3 deals")


def test_a_list_of_variants_without_difficulties_offers_none(player):
    variants = player.http.get("/api/v1/variants/").json()["results"]
    for variant in variants:
        del variant["difficulties"]
    player.store(variants=variants, winnable=True, difficulty="hard")
    player.page.route("**/api/v1/**", lambda route: route.abort())
    player.visit()
    player.press("Choose a game")
    expect(player.page.get_by_role("radio", name="Winnable")).to_be_checked()
    expect(player.page.get_by_role("radio", name="Hard")).to_have_count(0)
    player.press("Deal")

    expect(player.dialog).to_contain_text("a random practice deal")


def test_offline_deals_have_the_chosen_grade_and_do_not_repeat(player):
    player.visit()
    stock = player.page.wait_for_function("() => localStorage['addiction.deals.mini']").json_value()
    player.network.cut()
    player.press("Choose a game")
    choose(player, "Mini", "Hard")
    player.press("Deal")
    player.press("Play offline")
    sees_title(player, "Mini · Practice · Hard")
    first = player.labels()
    player.key("n")
    player.press("Abandon and deal")
    player.sees("a hard practice deal")
    player.look()
    assert player.labels() != first

    player.reconnect()

    player.page.wait_for_function("() => localStorage['addiction.session']")
    (given_up,) = wait_for(player.games, "the upload")
    assert {"seed": given_up["seed"], "difficulty": "hard"} in json.loads(stock)["spare"]


def test_the_losing_move_is_in_view_and_is_tried_again_from_before_it(device):
    player = device(SMALL_PHONE)
    game = player.start(variant="mini", seed="23")
    board, moves = board_from_rows(game["board"], None), []
    played = "4H 3D 2C 4D 5D 6S 6C 6H 2S 2D 3H 5C 5H 2H 3D 4H 3C 5S 6S"
    for card in played.split():
        (move,) = [move for move in board.legal_moves if move.card == card]
        board = board.after(move)
        moves.append({"type": "move", "card": card, "to": move.target._asdict()})
    player.play(moves)
    losing_move = player.dialog.get_by_role("link", name="6 of hearts").first
    expect(losing_move).to_be_in_viewport(ratio=1)
    check_screen(player, "The losing move:")
    figures = player.api("GET", "me/stats/")

    player.click(losing_move)
    check_screen(player, "Played next: 6 of hearts")
    player.sees("Still winnable")
    expect(player.button("Try again from here")).to_be_in_viewport(ratio=1)
    player.press("Try again from here")

    sees_title(player, "Mini · Retry")
    player.sees_figure("Moves", 7)
    assert cards(player.log()) == cards(moves[:7])
    player.play(winning_line(player.saved()))
    player.sees("This game began from a replay, so it counts in no statistics.")
    assert player.saved(status="won")["new_records"] == []
    assert player.api("GET", "me/stats/") == figures


def test_finishing_another_players_win_counts_in_no_figure(player):
    won = win_ranked_game(stranger(player.http))
    player.store(session=player.http.post("/api/v1/auth/guest/").json())
    figures = player.api("GET", "me/stats/")
    player.visit(f"replay?game={won['id']}")
    player.press("End")
    player.button("Try again from here").dispatch_event("click")
    player.sees("The game is over here.")
    player.press("Back")

    player.press("Try again from here")

    sees_title(player, "Mini · Retry")
    player.play(winning_line(player.saved()))
    assert player.saved(status="won")["new_records"] == []
    assert player.api("GET", "me/stats/") == figures


def test_a_game_is_tried_again_from_after_a_redeal(player):
    player.store(session=player.http.post("/api/v1/auth/guest/").json())
    game = player.api("POST", "games/", variant="classic", seed="1")

    def act(**action):
        return player.api("POST", f"games/{game['id']}/actions/", actions=[action])

    act(type="move", **game["legal_moves"][0])
    redealt = act(type="redeal")
    moved = act(type="move", **redealt["legal_moves"][0])
    act(type="abandon")
    player.page.route("**/analysis/", lambda route: None)  # a new try does not wait for it
    player.visit(f"replay?game={game['id']}")
    player.press("End")

    player.press("Try again from here")

    sees_title(player, "Classic · Retry")
    player.sees_board(moved["board"])
    player.sees_figure("Moves", 2)
    player.press("Undo")
    player.sees_board(redealt["board"])


def test_the_losing_move_is_shown_each_time_its_link_is_followed(player):
    open_replay(player, seed="4")
    for _ in range(2):
        player.press("Start")
        player.sees("Still winnable")
        player.press("Analysis")
        player.click(player.dialog.get_by_role("link").first)
        player.sees("Played next:")
        player.press("Next")
        player.sees("No win left")


def test_a_typed_board_is_tried_again_and_a_lost_answer_deals_it_once(player):
    board = stranger(player.http)("POST", "games/", variant="mini", seed="4")["board"]
    open_replay(player, board=board, seed="other")
    player.press("Next")
    player.network.lose_answers("POST .*/games/$")
    player.press("Try again from here")
    player.sees("The server cannot be reached")
    player.network.mend()

    player.press("Try again from here")

    sees_title(player, "Mini · Retry")
    again, _ = player.games()
    assert (again["seed"], again["moves"]) == ("other", 1)
    player.sees_board(again["board"])
    player.press("Give up")
    expect(player.dialog).to_contain_text("counts in no statistics")


def test_an_analysis_that_is_not_final_searches_further_when_asked(player):
    def undecided(route):
        (round_,) = route.fetch().json()["rounds"]
        unknown = dict.fromkeys(["line", "losing_move", "winnable_moves", "lost_moves"])
        better = {"line": round_["line"][:2], "runs": [6, 6, 6, 1], "played_runs": [1, 1, 1, 1]}
        found = round_ | unknown | {"outlook": "unknown", "better": better}
        route.fulfill(json={"rounds": [found], "final": False})

    player.page.route("**/analysis/", undecided, times=2)
    open_replay(player, seed="4")
    player.sees("Undecided")
    player.press("Analysis")
    player.follow("See how in 2 moves")
    sees_title(player, "A better line · Mini · Practice · Easy")
    player.sees_figure("Step", "0/2")
    player.page.go_back()
    player.sees("Undecided")
    player.press("Analysis")

    player.press("Search further")
    player.sees("That search found nothing new.")
    player.press("Search further")

    expect(player.dialog).to_contain_text("The win slipped away with")
    expect(player.button("Search further")).to_be_hidden()
    assert player.focused() == "Analysis"
    player.sees("Still winnable")
