"""The examples of docs/clients.md work as they stand."""

import re

import pytest

from tests.api.operations import OPERATIONS
from tests.harness.server import ROOT

pytestmark = pytest.mark.clients

GUIDE = (ROOT / "docs" / "clients.md").read_text()


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", GUIDE, re.MULTILINE | re.DOTALL)


def test_the_examples_are_a_working_program(server, capsys):
    names = {}
    exec("\n".join(blocks("python")).replace("http://localhost:8000", server.url), names)
    [shown_board] = blocks("text")
    assert capsys.readouterr().out.endswith(shown_board)
    export = names["api"].get("me/export/").json()
    played, uploaded = export["games"]
    assert played["end_reason"] in ("solved", "stuck")
    assert (uploaded["first_board"], uploaded["elapsed_ms"]) == (names["board"], 9000)
    assert export["stats"]["variants"]["classic"]["played"] == 1


def test_the_guide_has_every_code():
    listed = (
        answer["description"]
        for operation in OPERATIONS
        for answer in operation.description["responses"].values()
    )
    codes = set(re.findall(r"^- (`\w+`):", "\n".join(listed), re.MULTILINE))
    assert "`version_conflict`" in codes
    assert [code for code in codes if code not in GUIDE] == []
