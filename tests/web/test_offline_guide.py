"""The offline flow of docs/clients.md, as it is printed there, costs no other device its game."""

import re

import pytest

from tests import vectors
from tests.harness.server import ROOT

pytestmark = pytest.mark.clients


def test_no_upload_replaces_the_game_of_another_device(server):
    guide, names = (ROOT / "docs" / "clients.md").read_text(), {}
    program = "\n".join(re.findall(r"^```python\n(.*?)^```", guide, re.MULTILINE | re.DOTALL))
    exec(program.replace("http://localhost:8000", server.url), names)
    send, upload = names["send"], names["upload"]
    deal, win = {"variant": "mini", "seed": "4"}, vectors.actions("mini", "4")
    long_win = [win[0], {"type": "undo"}] * 1100 + win
    elsewhere = send("games/", deal)

    assert upload(deal, win, "short")["status"] == "won"
    assert upload(deal, long_win, "long")["code"] == "game_active"
    assert send(f"games/{elsewhere['id']}/actions/", {"actions": win})["status"] == "won"

    first, again = upload(deal, long_win, "long"), upload(deal, long_win, "long")
    assert (first["status"], first["version"]) == ("won", len(long_win))
    assert again == first
