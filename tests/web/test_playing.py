import re

import pytest
from playwright.sync_api import expect

from tests import vectors
from tests.web.layout import check_screen
from tests.web.player import DOUBLE_TAP_MS, PHONE, SMALL_PHONE, card_name, cell_name

pytestmark = pytest.mark.browser

MINI_WIN = vectors.actions("mini", "4")
MINI_LOSS = [
    {"card": card, "to": to._asdict()}
    for card, to in vectors.steps(
        {"moves": "3H@0,3 5D@1,3 6C@2,6 6S@2,2 5S@1,5 2C@2,1 4H@0,4 6H@3,2 4S@3,5 6D@1,4 5S@3,6"}
    )
]


def test_nothing_is_dealt_until_play_is_pressed(player):
    player.store(variant="classic")  # a newcomer's easy deal would wait for the solver
    writes = []
    player.page.on("request", lambda request: request.method != "GET" and writes.append(request))
    player.visit("deal?variant=mini&seed=4")
    expect(player.button("Play this deal")).to_be_visible()
    player.visit()
    expect(player.button("Play")).to_be_visible()
    assert [request.url.split("/api/v1/")[1] for request in writes] == ["auth/guest/recover/"]

    player.press("Play")

    expect(player.cells).to_have_count(52)
    (game,) = player.games()
    player.sees_board(game["board"])
    movable = {label.split(",")[0] for label in player.labels(".movable")}
    assert movable == {card_name(move["card"]) for move in game["legal_moves"]}


def test_a_classic_game_is_won_by_taps_on_a_phone(device):
    player = device(PHONE)
    page = player.page
    player.deal("classic", "5")
    page_size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(page_size) == [360, 640]
    boxes = player.cells.evaluate_all("cells => cells.map(c => c.getBoundingClientRect().toJSON())")
    assert all(box["left"] >= 0 and box["right"] <= 360 and box["width"] >= 24 for box in boxes)
    assert boxes[-1]["bottom"] <= player.button("Undo").bounding_box()["y"]

    tapped = []

    def tap(index):
        """As quickly as can be, unless that would be a double tap."""
        box = boxes[index]
        if tapped[-1:] == [index]:
            page.wait_for_timeout(DOUBLE_TAP_MS)  # the browser counts touches by the real clock
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        tapped.append(index)

    redeals = 3
    player.look()
    for action in vectors.actions("classic", "5"):
        if action["type"] == "redeal":
            player.button("Redeal").tap()
            redeals -= 1
            expect(page.get_by_role("log")).to_contain_text(f"Redealt. {redeals} redeal")
            player.look()
            if redeals == 1:  # the last round's taps land among cards in flight
                page.emulate_media(reduced_motion="no-preference")
            continue
        tap(action["to"]["row"] * 13 + action["to"]["col"])
        if action["to"]["col"] == 0 and page.locator(".selected").count():
            names = [label.split(",")[0] for label in player.labels()]
            tap(names.index(card_name(action["card"])))

    expect(player.dialog).to_contain_text("You won!")
    expect(player.dialog).to_contain_text("Fewest moves")
    expect(player.dialog).to_contain_text("Redeal 2. You won it.")
    player.saved(status="won", moves=109, redeals_left=1)


def test_a_game_is_won_by_keyboard_alone(player):
    keyboard = player.page.keyboard

    def tab_to(name):
        for _ in range(30):
            if player.focused().startswith(name):
                return
            keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {name}")

    player.visit("deal?variant=mini&seed=4")
    expect(player.button("Play this deal")).to_be_visible()
    tab_to("Play this deal")
    player.key("Enter")
    player.sees_figure("Moves", 0)
    first, *rest = MINI_WIN
    tab_to(card_name(first["card"]))
    expect(player.card(first["card"])).to_have_css("outline-style", "solid")
    player.key("Enter")
    expect(player.page.get_by_role("log")).to_contain_text("3 of hearts to row 1, column 4.")
    row, col = 1, 3
    for move in rest:
        down, right = move["to"]["row"] - row, move["to"]["col"] - col
        for key in ["ArrowDown"] * down + ["ArrowUp"] * -down:
            keyboard.press(key)
        for key in ["ArrowRight"] * right + ["ArrowLeft"] * -right:
            keyboard.press(key)
        keyboard.press("Space")
        row, col = row + down, col + right

    expect(player.dialog).to_contain_text("You won!")
    player.saved(status="won", moves=len(MINI_WIN))


def test_a_2_and_a_first_column_gap_each_offer_a_choice(player):
    player.deal("classic", "3")
    player.cell(0, 0).click()
    assert sorted(label.split(",")[0] for label in player.labels(".option")) == [
        f"2 of {suit}" for suit in ("clubs", "diamonds", "hearts", "spades")
    ]
    player.page.keyboard.press("Escape")
    assert player.labels(".option") == []

    player.key("r")  # with no runs, every row now starts with a gap
    player.sees_board(player.saved(redeals_left=2)["board"])
    player.card("2H").click()
    expect(player.card("2H")).to_have_accessible_name(re.compile("selected"))
    assert player.labels(".option") == [
        f"Gap for any 2, row {row}, column 1, can be chosen" for row in (1, 2, 3, 4)
    ]
    player.cell(2, 0).click()

    expect(player.cell(2, 0)).to_have_accessible_name("2 of hearts, row 3, column 1, placed")
    assert player.saved(moves=1)["board"][2][0] == "2H"


def test_being_stuck_points_to_the_redeal_which_undo_cannot_cross(player):
    actions = vectors.actions("classic", "1")
    moves = actions[: actions.index({"type": "redeal"})]
    player.store(preferences=None)  # A stuck player is not asked, whatever the settings say.
    player.deal("classic", "1")
    player.play(moves)
    expect(player.prompt).to_have_text("No card can move. Redeal (3 left) to go on.")
    expect(player.button("Redeal")).to_contain_class("urged")
    assert len(player.labels(".dead")) == 4

    player.press("Redeal")

    expect(player.page.get_by_role("log")).to_contain_text("Redealt. 2 redeals left.")
    player.sees_board(player.saved(redeals_left=2)["board"])
    player.sees_figure("Redeals", 2)
    expect(player.button("Undo")).to_be_disabled()


def test_a_redeal_asks_while_cards_can_move_until_the_player_turns_that_off(device):
    player = device(SMALL_PHONE)
    player.be_new(tutorial="over")
    game = player.start(variant="classic", seed="1")
    player.press("Redeal")
    check_screen(player, "Cards can still move")
    expect(player.button("Play on")).to_be_focused()
    player.press("Play on")

    player.key("r")
    expect(player.dialog).to_contain_text("You have 3 redeals left.")
    other = player.new_tab()
    other.visit()
    other.sees_board(game["board"])
    other.play(game["legal_moves"][:1])
    expect(player.dialog).to_have_count(0)
    other.page.close()
    player.saved(moves=1, redeals_left=3)

    player.press("Redeal")
    player.click(player.page.get_by_label("Do not ask again"))
    player.press("Redeal now")
    player.saved(redeals_left=2)
    player.page.reload()
    expect(player.page.locator(".movable").first).to_be_visible()
    player.press("Redeal")
    player.saved(redeals_left=1)


def test_undone_moves_are_redone_after_a_reload_and_in_another_tab_until_a_new_move(player):
    player.start(variant="mini", seed="4")
    player.play(MINI_WIN[:3])
    board = player.saved(moves=3)["board"]
    expect(player.button("Redo")).to_be_disabled()
    for key in ("Control+z", "Meta+z", "u"):
        player.key(key)
    player.sees_figure("Moves", 0)

    player.page.reload()
    player.press("Redo")
    player.key("Control+Shift+Z")
    player.sees_figure("Moves", 2)
    other = player.new_tab()
    other.visit()
    other.sees_figure("Moves", 2)
    other.key("Meta+Shift+Z")
    player.sees_board(board)
    expect(player.button("Redo")).to_be_disabled()

    player.key("u")
    expect(other.button("Redo")).to_be_enabled()
    legal = player.saved(moves=2, undos=4)["legal_moves"]
    player.play([next(move for move in legal if move["card"] != MINI_WIN[2]["card"])])
    expect(other.button("Redo")).to_be_disabled()


def test_a_reload_resumes_the_game_with_its_undo_and_mute(player):
    player.deal("mini", "4")
    start = player.saved()["board"]
    player.play(MINI_WIN[:3])
    player.press("Undo")
    player.key("m")
    board = player.saved(moves=2, undos=1)["board"]

    player.page.reload()

    player.sees_board(board)
    expect(player.button("Mute")).to_have_attribute("aria-pressed", "true")
    player.key("u")
    player.page.keyboard.press("u")
    player.sees_board(start)
    expect(player.button("Undo")).to_be_disabled()
    player.saved(moves=0, undos=3, paused=False)


def test_a_new_game_asks_before_it_abandons_one(player):
    player.visit()
    player.press("Choose a game")
    player.page.get_by_role("radio", name="Mini").check()
    player.page.get_by_role("radio", name="Winnable").check()
    player.page.get_by_role("radio", name="Any").check()
    player.press("Deal")
    player.sees("Mini · Winnable deal")
    player.key("n")
    player.press("Keep it")
    expect(player.page.locator(".dealing")).to_have_count(0)
    assert [game["status"] for game in player.games()] == ["active"]

    player.key("n")
    player.press("Abandon and deal")

    expect(player.page.locator(".dealing")).to_have_count(0)
    player.sees_board(player.saved(status="active")["board"])
    games = [(game["variant"], game["winnable"], game["end_reason"]) for game in player.games()]
    assert games == [("mini", True, None), ("mini", True, "abandoned")]


def test_the_daily_offers_no_hint(player):
    player.start(variant="mini", daily=True)
    expect(player.button("Hint")).to_be_disabled()
    player.key("h")
    expect(player.prompt).to_have_text("The daily has no hints.")
    assert not [line for line in player.network.seen if "/hint/" in line]


def test_only_the_first_hint_of_a_ranked_game_asks_and_a_guest_too(player):
    player.start(variant="mini", winnable=True)
    player.press("Hint")
    player.press("Play on")
    expect(player.button("Hint")).not_to_have_attribute("aria-busy", "true")
    player.saved(hints=0, ranked=True)

    player.key("h")
    player.press("Show the hint")
    expect(player.prompt).to_contain_text("A win is in reach.")
    player.click(player.page.locator(".pointed.movable"))
    player.key("h")

    expect(player.prompt).to_contain_text("Hint:")
    player.saved(hints=2, moves=1, ranked=False)


def test_a_lost_game_can_be_shared_replayed_and_learnt_from(player):
    player.deal("mini", "4")
    start = player.saved()["board"]
    player.play(MINI_LOSS)
    expect(player.dialog).to_contain_text("No moves left")
    game = player.saved(status="lost")
    player.press("Share deal")
    link = player.page.get_by_label("Link")
    expect(link).to_have_value(f"{player.network.url}/#/deal?variant=mini&seed=4")
    player.page.keyboard.press("Escape")

    player.follow("Replay")
    player.sees_board(start)
    player.press("Next")
    first = MINI_LOSS[0]
    expect(player.prompt).to_have_text(f"{card_name(first['card'])} to {cell_name(first['to'])}")
    player.press("End")
    player.sees_board(game["board"])

    player.press("Analysis")
    expect(player.dialog).to_contain_text("It could be won. The win slipped away with")
    player.click(player.page.get_by_role("link", name="See a win in"))
    player.sees("A winning line")
    player.page.keyboard.press("End")
    player.sees_figure("Placed", "24/24")


def test_a_reload_at_an_ending_keeps_the_result(player):
    player.start(variant="mini", seed="4")
    player.play(MINI_WIN)
    expect(player.dialog).to_contain_text("Fewest moves")

    player.page.reload()

    expect(player.dialog).to_contain_text("You won!")
    expect(player.dialog).to_contain_text("Fewest moves")


def test_an_unfinished_game_is_not_hidden_without_a_word(player):
    daily = player.start(variant="mini", daily=True)
    player.key("n")
    expect(player.dialog).to_contain_text("Its ranked time keeps running.")
    player.press("Play on")
    assert len(player.games()) == 1

    player.press("New")
    player.page.get_by_role("radio", name="Montana").check()
    player.press("Deal")
    player.sees("Your unfinished game (Mini · Daily")

    player.press("New")
    player.click(player.page.get_by_role("button", name="Mini · Daily"))
    player.sees_board(daily["board"])
    player.sees("Your unfinished game (Montana · Random deal)")


def test_the_hinted_gap_stays_marked_when_the_hinted_2_is_tapped(player):
    player.start(variant="classic", seed="3", actions=[{"type": "redeal"}])
    game = player.saved()
    move = next(move for move in game["legal_moves"] if move["to"] == {"row": 2, "col": 0})
    hint = {"action": {"type": "move", **move}, "outlook": "unknown", "game": game}
    player.page.route("**/hint/", lambda route: route.fulfill(json=hint))
    player.press("Hint")
    expect(player.prompt).to_contain_text("Hint:")

    player.card(move["card"]).focus()
    player.key("Enter")

    assert len(player.labels(".option")) == 4
    hinted = "Gap for any 2, row 3, column 1, hinted, can be chosen"
    assert player.labels(".option.pointed") == [hinted] == [player.focused()]
    glow = "cell => getComputedStyle(cell, '::before').boxShadow"
    assert player.cell(2, 0).evaluate(glow) != player.cell(1, 0).evaluate(glow)


def test_the_keyboard_works_after_a_deal_and_at_an_ending(player):
    player.store(variant="classic")
    player.visit()
    expect(player.button("Play")).to_be_visible()
    player.key("n")
    expect(player.cells).to_have_count(52)
    player.key("ArrowRight")
    assert player.focused().endswith("can move")

    player.button("Give up").focus()
    player.key("Enter")
    player.key("Tab")
    player.key("Enter")
    expect(player.dialog).to_contain_text("You gave up")
    player.key("Escape")
    expect(player.button("Results")).to_be_focused()

    player.key("Enter")
    expect(player.dialog).to_contain_text("You gave up")
    player.key("n")
    expect(player.button("Give up")).to_be_visible()
    assert [game["status"] for game in player.games()] == ["active", "lost"]


def test_shortcuts_follow_the_letter_or_in_another_alphabet_the_key(player):
    player.start(variant="mini", seed="4")
    player.play(MINI_WIN[:3])
    player.look()
    keyboard = player.page.context.new_cdp_session(player.page)
    # Russian, then Dvorak's U, then the letter that Dvorak has in U's place.
    for key, code, moves in [("г", "KeyU", 2), ("u", "KeyF", 1), ("g", "KeyU", 1)]:
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
        player.sees_figure("Moves", moves)


def test_sharing_a_ranked_game_under_way_keeps_the_hash_for_those_who_ask(player):
    game = player.start(variant="mini")
    player.press("Share this deal")
    player.sees("once the game has ended")
    expect(player.page.get_by_text(game["seed_hash"])).to_be_hidden()

    player.click(player.page.get_by_text("Is the shuffle fair?"))

    player.sees(game["seed_hash"])
