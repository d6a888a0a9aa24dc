"""A toast hides no control, and a double tap on it presses nothing else."""

import pytest
from playwright.sync_api import expect

from tests.web.player import SMALL_PHONE

pytestmark = pytest.mark.browser

MESSAGE = "This game went on elsewhere, so the last three moves that you made here were dropped."
TOAST = """async message => (await import("/static/web/js/ui/notices.js")).toast(message)"""
COVERED = """toast => {
    const its = toast.getBoundingClientRect();
    return [...(toast.closest("dialog") ?? document).querySelectorAll("a, button, input")]
        .filter(control => {
            const box = control.getBoundingClientRect();
            return box.left < its.right && its.left < box.right
                && box.top < its.bottom && its.top < box.bottom;
        })
        .map(control => control.ariaLabel ?? control.textContent);
}"""


def test_a_toast_follows_the_player_and_is_in_nobodys_way(device):
    player = device(SMALL_PHONE)
    page, toast = player.page, player.page.locator(".notice")
    player.start(variant="classic", seed="3")

    def check():
        expect(toast).to_be_in_viewport(ratio=0.95)
        assert toast.evaluate(COVERED) == []

    with player.in_an_instant():
        page.evaluate(TOAST, MESSAGE)
        check()
        player.button("Give up").click()
        expect(player.dialog).to_contain_text(MESSAGE)
        check()
        page.get_by_role("link", name="Settings", include_hidden=True).dispatch_event("click")
        player.sees("Four-colour deck")
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        check()
    page.clock.fast_forward(7000)
    expect(toast).to_have_count(0)

    page.evaluate("addEventListener('click', event => window.hit = event.target.className)")
    with player.in_an_instant():
        page.evaluate(TOAST, MESSAGE)
        toast.dblclick()
    assert "notice" in page.evaluate("hit")
    player.hesitate()
    expect(toast).to_have_count(0)
