"""Made 1.1.0.json: all that release 1.1.0's client stored in Chromium for a simulated player.

It is a test for that release's checkout. Copy it to tests/web/test_make.py there, and run
`scripts/test tests/web/test_make.py`. Only the two tokens are then replaced, by placeholders.
"""

import json
from pathlib import Path

from tests import vectors
from tests.web.api import new_name, stranger


def play_five_moves_and_send_three(player, variant, seed):
    moves = vectors.actions(variant, seed)
    player.deal(variant, seed)
    player.play(moves[:3])
    player.page.wait_for_function(
        """seed => Object.entries(localStorage).some(([key, text]) =>
            /copy/.test(key) && JSON.parse(text).game.seed === seed && text.includes('"moves":3'))
        """,
        arg=seed,
    )
    player.network.refuse(f"POST .*/{player.games()[0]['id']}/actions/", 502)
    player.play(moves[3:5])
    player.sees_figure("Moves", 5)


def test_make(player, http):
    player.tolerate(502)
    stranger(http, username := new_name())
    play_five_moves_and_send_three(player, "classic", "5")
    player.sign_in(username)
    player.press("Not now")
    play_five_moves_and_send_three(player, "montana", "4")
    player.page.wait_for_function("() => localStorage['addiction.deals.montana']")

    player.network.cut()
    player.visit("deal?variant=mini&seed=4")
    player.press("Play this deal")
    player.press("Play offline")
    player.sees_figure("Moves", 0)
    player.play(vectors.actions("mini", "4"))
    player.sees("You won!")
    player.deal("mini", "2")  # The request for this deal stays unanswered.
    player.play(vectors.actions("mini", "2")[:2])
    player.sees_figure("Moves", 2)

    areas = player.page.evaluate("({local: {...localStorage}, session: {...sessionStorage}})")
    stored = {
        name: {key.removeprefix("addiction."): json.loads(area[key]) for key in sorted(area)}
        for name, area in areas.items()
    }
    for key, value in stored["local"].items():
        if key.startswith(("session", "guest.")):
            value["token"] = f"token of {key}"
    Path("1.1.0.json").write_text(json.dumps(stored, separators=(",", ":")) + "\n")
