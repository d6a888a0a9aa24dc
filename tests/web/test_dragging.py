"""Dragging a card in Chromium. test_engines.py drags with a mouse in Firefox and WebKit."""

import pytest
from playwright.sync_api import expect

from tests import vectors
from tests.web.layout import check_screen
from tests.web.player import PHONE, SMALL_PHONE, centre

pytestmark = pytest.mark.browser

MOVES = vectors.actions("mini", "4")
# After this redeal every row starts with a gap, so each 2 has four places to go.
FOUR_GAPS = {"variant": "classic", "seed": "3", "actions": [{"type": "redeal"}]}


class Mouse:
    def __init__(self, player):
        self.player = player
        self.devtools = player.page.context.new_cdp_session(player.page)

    def carry(self, start, end):
        """Press on one spot and move to another, without letting go."""
        self.player.look()
        self.press(start)
        self.move([(one + other) / 2 for one, other in zip(start, end, strict=True)])
        self.move(end)

    def drag(self, start, end):
        self.carry(start, end)
        self.release()

    def press(self, spot):
        self._send("mousePressed", spot, buttons=1, clickCount=1)

    def move(self, spot):
        self._send("mouseMoved", spot, buttons=1)

    def release(self):
        self._send("mouseReleased", self.spot, buttons=0, clickCount=1)

    def _send(self, kind, spot, **details):
        self.spot = spot
        event = {"type": kind, "x": spot[0], "y": spot[1], "button": "left"}
        self.devtools.send("Input.dispatchMouseEvent", event | details)


class Pen(Mouse):
    def _send(self, kind, spot, **details):
        super()._send(kind, spot, pointerType="pen", **details)


class Finger(Mouse):
    def press(self, spot):
        self.touch("touchStart", spot)

    def move(self, spot):
        self.touch("touchMove", spot)

    def release(self):
        self.touch("touchEnd")

    def touch(self, kind, *spots):
        points = [{"id": index, "x": x, "y": y} for index, (x, y) in enumerate(spots)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def ends(player, move):
    return centre(player.card(move["card"])), centre(player.cell(**move["to"]))


def shifted(spot, right=0, down=0):
    return spot[0] + right, spot[1] + down


def sees_cards_at_rest(player, moves):
    """Every card lies in its cell, and no gap is lit."""
    expect(player.page.locator(".lifted, .option, .aimed")).to_have_count(0)
    player.page.wait_for_function(
        """() => [...document.querySelectorAll(".board .card")].every(card => {
            const [face, cell] = [card, card.parentNode].map(each => each.getBoundingClientRect());
            return Math.abs(face.x - cell.x) < 9 && Math.abs(face.y - cell.y) < 9;
        })"""
    )
    player.sees_figure("Moves", moves)


@pytest.mark.parametrize(("pointer", "screen"), [(Mouse, {}), (Pen, {}), (Finger, PHONE)])
def test_a_card_is_dragged_to_one_of_its_gaps_or_goes_back(device, pointer, screen):
    player = device(**screen, reduced_motion="no-preference")
    player.start(**FOUR_GAPS)
    hand = pointer(player)
    home, gap = centre(player.card("2H")), centre(player.cell(2, 0))
    width = player.cell(2, 0).bounding_box()["width"]

    hand.carry(home, gap)
    expect(player.cell(2, 0)).to_contain_class("aimed")
    assert len(player.labels(".gap.option")) == 4
    # On a phone the lifted card is wider than its gap, and the page's edge pushes it 4.25 px in.
    assert centre(player.card("2H").locator(".card")) == pytest.approx(gap, abs=5)
    hand.move(home)
    hand.release()
    sees_cards_at_rest(player, moves=0)

    hand.drag(home, shifted(gap, right=width * 3))
    sees_cards_at_rest(player, moves=0)

    hand.drag(home, shifted(gap, right=width * 0.9, down=20))
    sees_cards_at_rest(player, moves=1)
    assert player.saved(moves=1)["board"][2][0] == "2H"

    two = centre(player.card("2S"))
    hand.drag(two, shifted(two, right=5, down=6))  # This is a shaky tap.
    expect(player.card("2S")).to_contain_class("selected")
    hand.drag(two, centre(player.cell(0, 0)))
    assert player.saved(moves=2)["board"][0][0] == "2S"


def test_a_tap_right_after_a_flick_is_not_lost(device):
    player = device(PHONE)
    player.start(**FOUR_GAPS)
    finger = Finger(player)
    home, two = centre(player.card("2H")), centre(player.card("2S"))
    player.look()
    finger.press(home)
    for step in range(1, 5):
        finger.move(shifted(home, down=-30 * step))
    finger.release()

    finger.drag(two, two)

    expect(player.card("2S")).to_contain_class("selected")
    player.sees_figure("Moves", 0)


def test_a_drag_ends_with_no_move_when_something_else_happens(player):
    player.start(variant="mini", seed="4")
    mouse = Mouse(player)
    home, gap = ends(player, MOVES[0])

    mouse.carry(home, gap)
    expect(player.page.locator(".aimed")).to_have_count(1)
    player.page.keyboard.press("Escape")
    sees_cards_at_rest(player, moves=0)
    mouse.move(home)
    mouse.release()
    sees_cards_at_rest(player, moves=0)

    mouse.drag(centre(player.cell(0, 0)), gap)
    expect(player.prompt).to_contain_text("is already in its place.")
    sees_cards_at_rest(player, moves=0)

    other = player.new_tab()
    other.visit()
    other.sees_figure("Moves", 0)
    mouse.carry(home, gap)
    expect(player.page.locator(".aimed")).to_have_count(1)
    with player.in_an_instant():
        other.play(MOVES[:1])
        player.sees_figure("Moves", 1)
        mouse.release()
        start, end = ends(player, MOVES[1])
        mouse.press(start)  # The player cannot have seen the new board yet.
        mouse.move(end)
        mouse.release()
    sees_cards_at_rest(player, moves=1)

    ended = player.api("POST", f"games/{player.saved(moves=1)['id']}/abandon/")
    player.visit(f"replay?game={ended['id']}")
    player.button("Next").wait_for()
    card = player.card(MOVES[0]["card"]).locator(".card")
    mouse.carry(*ends(player, MOVES[0]))
    assert centre(card) == pytest.approx(ends(player, MOVES[0])[0], abs=1)


def test_a_finger_gives_way_to_a_second_finger_to_the_system_and_to_scrolling(device):
    player = device(SMALL_PHONE)
    page = player.page
    player.start(variant="mini", seed="4")
    finger = Finger(player)
    home, gap = ends(player, MOVES[0])

    finger.carry(home, gap)
    expect(page.locator(".aimed")).to_have_count(1)
    finger.touch("touchStart", gap, home)
    sees_cards_at_rest(player, moves=0)
    finger.release()

    finger.carry(home, gap)
    expect(page.locator(".aimed")).to_have_count(1)
    finger.touch("touchCancel")
    sees_cards_at_rest(player, moves=0)

    placed = centre(player.cell(3, 0))
    finger.drag(placed, shifted(placed, down=-80))
    expect(player.prompt).to_contain_text("is already in its place.")

    page.evaluate("document.body.style.paddingBottom = '100vh'")
    finger.drag(home, gap)
    sees_cards_at_rest(player, moves=1)
    assert page.evaluate("scrollY") == 0
    finger.drag(placed, shifted(placed, down=-80))
    page.wait_for_function("() => scrollY > 0")
    expect(player.prompt).to_be_empty()


def test_a_card_that_is_carried_to_the_corner_does_not_widen_the_page(device):
    player = device(SMALL_PHONE)
    player.start(**FOUR_GAPS)
    Finger(player).carry(centre(player.card("2H")), (319, 567))

    expect(player.page.locator(".lifted")).to_have_count(1)
    assert player.page.evaluate("document.documentElement.scrollHeight") == 568
    check_screen(player, "Classic", enlarged={})
