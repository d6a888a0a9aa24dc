import json
import unicodedata
from unittest.mock import patch

import pytest

from tests.api.answers import faulty_fields, refusal
from tests.api.operations import OPERATIONS, writes
from tests.client import PASSWORD, part

MOST_BYTES = 256 * 1024
PAUSE = {"type": "pause"}


def test_every_write_takes_256_kib_and_no_more(scene):
    for operation in filter(writes, OPERATIONS):
        body = json.dumps(operation.least_body).encode()
        usual = scene.send(operation, body).status_code
        assert scene.send(operation, body.ljust(MOST_BYTES)).status_code == usual, operation
        too_large = scene.send(operation, body.ljust(MOST_BYTES + 1))
        assert refusal(too_large) == (413, "too_large"), operation


@pytest.mark.parametrize(("opening", "closing"), [(b"[", b"]"), (b'{"a":', b"}")])
@pytest.mark.parametrize(
    ("depth", "code"), [(16, "invalid"), (17, "malformed"), (40_000, "malformed")]
)
def test_a_body_is_nested_at_most_16_deep(guest, opening, closing, depth, code):
    guest.post("games/", b'{"seed":%s1%s}' % (opening * (depth - 1), closing * (depth - 1)), code)


def test_brackets_in_text_are_not_nesting(anyone):
    anyone.post("auth/guest/", {"device": "[{" * 50}, 201)


def test_a_request_holds_at_most_1000_actions(scene):
    player, too_many = scene.player, [PAUSE] * 1001
    assert faulty_fields(player.play(scene.game, too_many, "invalid")) == ["actions"]
    assert faulty_fields(player.start("invalid", seed="4", actions=too_many)) == ["actions"]
    assert player.start(seed="4", actions=too_many[1:])["version"] == 1000


def test_a_game_holds_at_most_5000_actions_and_can_then_be_abandoned(scene):
    player, game = scene.player, scene.game
    for count in (1000, 1000, 1000, 1000, 999):
        player.play(game, [PAUSE] * count)
    refused = player.play(game, [PAUSE] * 2, "action_limit")
    assert (refused["index"], refused["game"]["version"]) == (1, 4999)
    player.do(game, "resume")
    player.do(game, "pause", "action_limit")
    assert part(player.do(game, "abandon"), "version", "status") == (5001, "lost")


def test_a_refusal_stays_small_however_much_is_wrong(scene):
    unknown = {f"{number}{'x' * 200}": 1 for number in range(1000)}
    for body in (unknown, {"actions": [{"type": "x" * 200}] * 1000}):
        response = scene.player.send("POST", "games/", body)
        assert len(faulty_fields(response.json())) == 20
        assert len(response.content) < 5000


def test_a_batch_is_read_no_further_than_its_refusal_tells(scene):
    misspelt = [{f"crad{number}": 1 for number in range(19)}] * 1000
    with patch("api.inputs.get_close_matches", return_value=[]) as guesses:
        assert len(faulty_fields(scene.player.play(scene.game, misspelt, "invalid"))) == 20
    assert guesses.call_count < 40


MARKS = "\u0301" * 2000 + "\u0316" * 2000


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("auth/register/", {"username": MARKS, "password": PASSWORD}),
        ("auth/login/", {"username": MARKS, "password": MARKS}),
        ("games/", {"seed": MARKS, "variant": MARKS}),
        ("games/", {"board": MARKS}),
        ("games/", {"board": [[MARKS]] * 4}),
        (f"players/{MARKS}/stats/", None),
        (f"leaderboards/{MARKS}/wins/", None),
    ],
    ids=["register", "login", "seed", "board text", "board rows", "player", "leaderboard"],
)
def test_long_text_is_never_normalised_whole(guest, monkeypatch, path, body):
    """Sorting combining marks takes quadratic time, and holds up every thread of the worker."""
    lengths, normalize = [0], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    assert guest.send("POST" if body else "GET", path, body).status_code in (400, 404)
    assert max(lengths) <= 256
