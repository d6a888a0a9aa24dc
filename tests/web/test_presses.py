"""A second press never acts on something that the player has not seen."""

import pytest
from playwright.sync_api import expect

from tests import vectors
from tests.web.api import stranger
from tests.web.player import PHONE

pytestmark = pytest.mark.browser

MOVES = vectors.actions("mini", "4")


def test_a_tap_after_deal_does_not_answer_the_question_that_it_brings(device):
    player = device(PHONE)
    player.start(variant="mini")
    player.press("New")
    player.page.get_by_role("radio", name="Mini").check()
    with player.in_an_instant():
        player.button("Deal").tap()
        box = player.button("Abandon and deal").bounding_box()
        player.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
        player.button("Abandon and deal").press("Enter")

    player.press("Keep it")
    player.look()
    assert [game["status"] for game in player.games()] == ["active"]


def test_a_tap_after_new_chooses_nothing_in_its_dialog(player):
    player.start(variant="mini")
    with player.in_an_instant():
        player.button("New").click()
        player.dialog.get_by_text("Daily", exact=True).click(force=True)

    expect(player.page.get_by_role("radio", name="Random")).to_be_checked()


def test_a_tap_after_closing_a_dialog_presses_nothing_that_it_covered(player):
    player.start(variant="mini", seed="4")
    player.play(MOVES[:2])
    player.press("Give up")
    with player.in_an_instant():
        player.button("Play on").click()
        expect(player.page.locator("dialog")).to_have_count(0)
        player.button("Undo").click(force=True)

    player.sees_figure("Moves", 2)


def test_the_board_takes_no_tap_while_a_slow_deal_is_on_its_way(player):
    player.start(variant="mini", seed="4")
    player.press("New")
    player.page.get_by_role("radio", name="Montana").check()
    with player.network.holding("POST .*/games/$"):
        player.press("Deal")
        player.hesitate()
        player.card(MOVES[0]["card"]).click(force=True)

    player.sees("Montana · Random deal")
    assert [game["moves"] for game in player.games()] == [0, 0]


def test_a_double_tap_on_a_card_does_not_play_the_gap_that_it_leaves(player):
    player.start(variant="classic", seed="1")
    player.double_click(player.card("JS"))
    player.sees_figure("Moves", 1)

    player.click(player.cell(3, 7))

    player.sees_figure("Moves", 2)


def test_quick_taps_on_different_cards_and_on_undo_all_count(player):
    player.start(variant="mini", seed="4")
    with player.in_an_instant():
        for move in MOVES[:3]:
            player.card(move["card"]).click()
        player.button("Undo").dblclick()

    player.saved(moves=1, undos=2)


def test_a_quick_second_enter_chooses_a_gap_unless_the_key_is_held(player):
    player.start(variant="classic", seed="3", actions=[{"type": "redeal"}])
    keyboard = player.page.keyboard
    player.card("2H").focus()
    with player.in_an_instant():
        keyboard.press("Enter")
        keyboard.press("Enter")
        player.sees_figure("Moves", 1)
        player.card("2S").focus()
        keyboard.down("Enter")
        keyboard.down("Enter")

    assert len(player.labels(".option")) == 3
    assert player.saved(moves=1)["board"][0][0] == "2H"


def test_a_tap_after_the_last_move_presses_no_button_of_the_ending(player):
    player.start(variant="mini", seed="4")
    player.play(MOVES[:-1])
    player.saved(moves=len(MOVES) - 1)
    with player.in_an_instant():
        player.card(MOVES[-1]["card"]).click()
        for control in (player.button("Play again"), player.page.get_by_text("Replay")):
            box = control.bounding_box()
            player.page.mouse.click(box["x"] + 9, box["y"] + 9)
        player.page.keyboard.press("n")

    player.look()
    expect(player.dialog).to_contain_text("You won!")
    assert len(player.games()) == 1


@pytest.mark.parametrize("key", ["Enter", "r"])
def test_a_key_that_is_held_spends_one_redeal(player, key):
    player.start(variant="classic", seed="1")
    player.button("Redeal").focus()
    for _ in range(3):
        player.look()
        player.page.keyboard.down(key)
    player.page.keyboard.up(key)
    player.sees_figure("Redeals", 2)

    player.key(key)

    player.sees_figure("Redeals", 1)


def test_a_double_click_spends_one_redeal(player):
    player.start(variant="classic", seed="1")
    player.double_click(player.button("Redeal"))
    player.sees_figure("Redeals", 2)


def test_a_slow_double_click_is_one_press_if_the_system_says_so(player):
    player.start(variant="classic", seed="4")
    player.press("Redeal")
    player.sees_figure("Redeals", 2)
    player.look()

    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)

    player.sees_figure("Redeals", 2)


def test_a_board_that_another_tab_has_just_changed_takes_no_tap(player):
    player.start(variant="mini", seed="4")
    other = player.new_tab()
    other.visit()
    other.sees_figure("Moves", 0)
    with player.in_an_instant():
        other.play(MOVES[:1])
        player.sees_figure("Moves", 1)
        player.card(MOVES[1]["card"]).click(force=True)

    player.sees_figure("Moves", 1)


def test_a_double_click_on_follow_does_not_undo_itself(player, http):
    name = stranger(http)("GET", "me/")["username"]
    player.register()
    player.visit(f"player?name={name}")

    player.double_click(player.button("Follow"), between=player.button("Unfollow").wait_for)

    player.look()
    expect(player.button("Unfollow")).not_to_have_attribute("aria-busy", "true")
    assert [row["username"] for row in player.api("GET", "me/following/")["results"]] == [name]
