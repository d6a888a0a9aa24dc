"""The examples of docs/clients.md work as they stand."""

import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.api.operations import OPERATIONS
from tests.clients.players import answer, registered, win, win_ranked
from tests.harness.server import ROOT

pytestmark = pytest.mark.clients

GUIDE = (ROOT / "docs" / "clients.md").read_text()


def blocks(language, page=GUIDE):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def run(page, server):
    names = {}
    exec("\n".join(blocks("python", page)).replace("http://localhost:8000", server.url), names)
    return names


def test_the_examples_are_a_working_program(server, capsys):
    names = run(GUIDE, server)
    [shown_board] = blocks("text")
    assert capsys.readouterr().out.endswith(shown_board)
    export = names["api"].get("me/export/").json()
    played, uploaded = export["games"]
    assert played["end_reason"] in ("solved", "stuck")
    assert (uploaded["first_board"], uploaded["elapsed_ms"]) == (names["board"], 9000)
    assert export["stats"]["variants"]["classic"]["played"] == 1


def test_the_bot_announces_a_cups_winner_once_it_has_closed(server):
    bot, (host, name), friend = run(GUIDE, server), registered(server), server.guest()
    code = answer(host.post("cups/", json={"variant": "mini", "max_players": 2}))["code"]
    with ThreadPoolExecutor() as pool:
        announcement = pool.submit(bot["announce_cup"], code)
        answer(friend.post(f"cups/{code}/join/"))
        win(host, cup=code)
        game = answer(friend.post("games/", json={"cup": code}))
        assert not announcement.done()
        answer(friend.post(f"games/{game['id']}/abandon/"))
        assert announcement.result() == f"Challenge: {name} won with 24 cards."


def test_the_bot_announces_a_dailys_winner_once_it_is_final(server):
    bot, slept = run(GUIDE, server), []
    day = win_ranked(registered(server)[0], daily=True)["daily_date"]
    bot["time"] = SimpleNamespace(sleep=slept.append)
    assert re.fullmatch(rf"Daily {day}: .+ won with 24 cards\.", bot["announce_daily"]("mini", day))
    assert 3500 < slept[0] < 26 * 3600


def test_the_guide_has_every_code():
    listed = (
        response["description"]
        for operation in OPERATIONS
        for response in operation.description["responses"].values()
    )
    codes = set(re.findall(r"^- (`\w+`):", "\n".join(listed), re.MULTILINE))
    assert "`version_conflict`" in codes
    assert [code for code in codes if code not in GUIDE] == []
