"""What release 1.1.0 stored in a browser still opens and uploads. See stored/make_1_1_0.py."""

import json
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from addiction import engine
from tests import vectors
from tests.client import PASSWORD
from tests.harness.waiting import wait_for
from tests.web.api import client_of, new_name
from tests.web.player import cards

pytestmark = pytest.mark.browser

TEXT = (Path(__file__).parent / "stored" / "1.1.0.json").read_text()
ACCOUNT, GUEST = 1, 2


def copies(stored):
    return {
        (value["game"]["variant"], value["game"]["seed"]): value
        for key, value in stored["local"].items()
        if key.startswith("copy.")
    }


def restore(player, stored):
    player.store(**stored["local"])
    for key, value in stored["session"].items():
        entry = [f"addiction.{key}", json.dumps(value)]
        player.page.evaluate("entry => sessionStorage.setItem(...entry)", entry)


def on_this_server(http):
    """Give the server what 1.1.0's had, and return the stored data with this server's ids."""
    anyone = client_of(http, None)
    sessions = {
        ACCOUNT: anyone("POST", "auth/register/", username=new_name(), password=PASSWORD),
        GUEST: anyone("POST", "auth/guest/"),
    }
    text = TEXT
    for (variant, seed), copy in copies(json.loads(TEXT)).items():
        if not copy["local"]:
            api = client_of(http, sessions[copy["player"]]["token"])
            game = api("POST", "games/", variant=variant, seed=seed, actions=copy["log"])
            text = text.replace(copy["game"]["id"], game["id"])
    stored, guest = json.loads(text), sessions[GUEST]["user"]["id"]
    for copy in copies(stored).values():
        copy["player"] = sessions[copy["player"]]["user"]["id"]
    local = stored["local"]
    local["session"]["token"] = sessions[ACCOUNT]["token"]
    local["session"]["user"]["id"] = sessions[ACCOUNT]["user"]["id"]
    kept = local.pop(f"guest.{GUEST}")
    local[f"guest.{guest}"] = kept | {"id": guest, "token": sessions[GUEST]["token"]}
    stored["session"]["postponed"] = guest
    return stored


def test_its_games_and_spare_deals_are_played_with_no_server(player):
    stored = json.loads(TEXT)
    stored["session"]["game"] = copies(stored)["montana", "4"]["game"]["id"]
    stored["local"] |= {"winnable": True}
    restore(player, stored)
    player.tolerate(502)
    player.network.refuse("/api/v1/", 502)

    player.visit()

    player.sees_figure("Moves", 5)
    for _ in range(5):  # Three of these moves are only in the stored log.
        player.press("Undo")
    player.sees_board(engine.deal(engine.MONTANA, "4").rows)
    player.key("n")
    player.press("Deal another")
    player.press("Play offline")
    spare = stored["local"]["deals.montana"]["spare"][0]
    player.sees_board(engine.deal(engine.MONTANA, spare["seed"]).rows)
    player.visit("deal?variant=mini&seed=23")
    player.press("Play this deal")
    player.press("Abandon that game")
    player.sees_board(engine.deal(engine.MINI, "23").rows)


def test_its_games_arrive_once_each(player, http):
    stored = on_this_server(http)
    headers = {
        "Authorization": f"Bearer {stored['local']['session']['token']}",
        "Idempotency-Key": stored["session"]["order"]["key"],
    }
    order = {"variant": "mini", "seed": "2", "replace": False}
    unanswered = http.post("/api/v1/games/", json=order, headers=headers).json()
    restore(player, stored)

    player.visit()
    player.sees_figure("Moves", 2)
    player.play(vectors.actions("mini", "2")[2:])
    expect(player.dialog).to_be_visible()
    player.visit("deal?variant=mini&seed=2")
    player.press("Play this deal")
    player.sees_figure("Moves", 0)
    player.visit("account")
    player.press("Add my games")
    player.sees("Your guest games are in your account.")

    wait_for(lambda: sum(game["moves"] > 3 for game in player.games()) == 4, "every move")
    games = [game for game in player.games() if game["id"] != unanswered["id"]]
    assert sorted((game["variant"], game["seed"]) for game in games) == sorted(copies(stored))
    for game in games:
        saved = copies(stored)[game["variant"], game["seed"]]
        moves = vectors.actions(game["variant"], game["seed"])[: None if saved["local"] else 5]
        assert cards(player.api("GET", f"games/{game['id']}/actions/")["results"]) == cards(moves)
        if saved["local"]:
            sent, kept = (
                datetime.fromisoformat(each["played_at"]) for each in (saved["game"], game)
            )
            assert kept == min(sent, datetime.fromisoformat(game["started_at"]))
