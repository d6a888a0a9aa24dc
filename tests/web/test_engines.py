"""A whole game in the engines of Firefox and Safari, with real clicks and drags."""

import time

import pytest

from tests import vectors
from tests.web.api import client_of
from tests.web.engines import firefox, webkit
from tests.web.network import Network
from tests.web.player import DOUBLE_TAP_MS, card_name, cell_name

pytestmark = pytest.mark.browser

SPOT = """(() => {
    const [selector, text] = arguments;
    const found = [...document.querySelectorAll(selector)].find(e => e.textContent.includes(text));
    if (!found || document.querySelector("[data-fresh], main[aria-busy]")) return null;
    const { x, y, width, height } = found.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})()"""


def card_of(move):
    return f'.board [aria-label^="{card_name(move["card"])},"]'


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_with_redeals_is_won_partly_with_no_network(engine, server, http, tmp_path):
    with Network(server) as network, engine(tmp_path) as window:
        spots = [None]

        def click(selector, text=""):
            spots.append(window.wait_for(SPOT, selector, text))
            if spots[-1] == spots[-2]:
                time.sleep(DOUBLE_TAP_MS / 1000)  # WebDriver has no clock to move
            window.press(spots[-1])

        def drag(card, gap):
            start, end = window.wait_for(SPOT, card, ""), window.wait_for(SPOT, gap, "")
            window.press(start, (start[0], start[1] + 30), end)
            spots.append(None)

        def see(text):
            window.wait_for("document.body.textContent.includes(arguments[0])", text)

        window.navigate({"url": f"{network.url}/#/deal?variant=classic&seed=5"})
        click("button", "Play this deal")
        see("Classic · Practice")
        window.wait_for("navigator.serviceWorker.controller !== null")
        see("Step 1 of 4")
        click("button", "Skip")
        actions = vectors.actions("classic", "5")
        drag(card_of(actions[0]), ".hud")
        window.wait_for("document.querySelector('.lifted, .selected') === null")
        assert window.run("document.querySelector('.hud dd').textContent") == "0"
        for index, action in enumerate(actions):
            if action["type"] == "redeal":
                network.cut()
                window.navigate({"url": f"{network.url}/?again={len(spots)}"})
                click("button", "Redeal")
                if window.run("document.querySelector('dialog') !== null"):
                    click("button", "Redeal now")
                see("Redealt.")
                continue
            if index % 3 == 0:
                row, col = action["to"]["row"] + 1, action["to"]["col"] + 1
                drag(card_of(action), f".board > :nth-child({row}) > :nth-child({col})")
                see(f"{card_name(action['card'])} to {cell_name(action['to'])}.")
                continue
            click(card_of(action))
            if window.run("document.querySelector('.selected') !== null"):
                click(f'.board [aria-label$="{cell_name(action["to"])}, can be chosen"]')
        see("You won!")
        network.mend()
        see("You won it.")
        token = window.run("JSON.parse(localStorage['addiction.session']).token")

    (game,) = client_of(http, token)("GET", "games/")["results"]
    assert (game["status"], game["moves"], game["redeals_left"]) == ("won", 109, 1)
