"""The settings screen, and what its choices change."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.api import stranger, win_ranked_game
from tests.web.player import PHONE

pytestmark = pytest.mark.browser

INKS = """() => [..."CDHS"].map(
    suit => getComputedStyle(document.querySelector(`.card.suit-${suit}`)).color)"""
PAPERS = """() => [...document.querySelectorAll(".card, .card .court")].map(getComputedStyle)
    .flatMap(style => [style.backgroundColor, style.backgroundImage]).join()"""
RANK_HEIGHT = "document.querySelector('.card.rank-5 .rank').getBoundingClientRect().height"


def luminance(colour):
    shares = [int(part) / 255 for part in re.findall(r"\d+", colour)]
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def least_contrast(page):
    """Return WCAG's ratio for the worst ink on the worst paper. Axe cannot judge gradients."""
    papers = re.findall(r"rgb\(.*?\)", page.evaluate(PAPERS))
    inks = page.evaluate(INKS)
    return (min(map(luminance, papers)) + 0.05) / (max(map(luminance, inks)) + 0.05)


def switch(player, name):
    return player.page.get_by_role("switch", name=name)


def test_a_visitors_choices_reach_the_sample_other_tabs_and_replays(device, http):
    player = device(PHONE)
    player.be_new(tutorial="over")
    player.visit()
    player.follow("Settings")
    table, second = player.new_tab(), player.new_tab()
    table.deal("classic", "3")
    second.visit("settings")
    usual_height = table.page.evaluate(RANK_HEIGHT)
    assert len(set(table.page.evaluate(INKS))) == 2
    assert least_contrast(table.page) >= 4.5

    player.look()
    for name, is_on in {"Four-colour": True, "Large": True, "Sound": False, "Ask": False}.items():
        expect(switch(second, name)).to_be_checked(checked=not is_on)
        switch(player, name).set_checked(is_on)
        expect(switch(second, name)).to_be_checked(checked=is_on)

    assert len(set(player.page.evaluate(INKS))) == 4
    table.page.wait_for_function(f"() => {RANK_HEIGHT} > {usual_height * 1.5}")
    assert len(set(table.page.evaluate(INKS))) == 4
    assert least_contrast(table.page) >= 4.5
    table.press("Redeal")
    table.sees_figure("Redeals", 2)
    expect(table.button("Mute")).to_have_attribute("aria-pressed", "true")

    player.visit(f"replay?game={win_ranked_game(stranger(http))['id']}")
    player.page.reload()
    player.sees("Replay of")
    assert len(set(player.page.evaluate(INKS))) == 4
    expect(player.page.locator(".card .index").first).to_be_hidden()
