"""Input is taken as people write it."""

import json

import pytest

from tests.api.answers import faulty_fields
from tests.api.operations import OPERATIONS, writes
from tests.client import WIN, part

MINI = {"variant": "mini", "seed": "4"}


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        ("7H", ["7H", "7h", "H7", "h7", "7♥", "7♥\ufe0f", "♥7", "7♡", " 7H ", "7 h", "７Ｈ"]),
        ("TD", ["TD", "td", "10D", "10d", "D10", "10♦", "10♦\ufe0f", "\u00a010 D\n"]),
    ],
)
def test_a_card_has_many_spellings(guest, card, spellings):
    game = next(
        game
        for game in (guest.start(variant="classic", seed=seed) for seed in range(100))
        if card in [move["card"] for move in game["legal_moves"]]
    )
    for spelling in spellings:
        guest.do(game, "moves", card=spelling)
        guest.do(game, "undo")
    assert [action["card"] for action in guest.log(game)[::2]] == [card] * len(spellings)


@pytest.mark.parametrize("card", ["", "7", "1H", "11H", "7X", "7HH", 7, ["7H"], True])
def test_what_is_no_card_is_refused(scene, card):
    assert faulty_fields(scene.player.do(scene.game, "moves", "invalid", card=card)) == ["card"]


@pytest.mark.parametrize(
    ("written", "seed"),
    [
        (42, "42"),
        (0, "0"),
        (" 42 ", "42"),
        ("My-Deal_1", "my-deal_1"),
        (10**40 + 1, f"{10**40 + 1}"),
    ],
)
def test_a_seed_may_be_a_number_or_in_capitals(guest, written, seed):
    game, same = (guest.start(variant="classic", seed=each) for each in (written, seed))
    assert part(game, "seed", "mode", "board") == (seed, "practice", same["board"])


@pytest.mark.parametrize("seed", ["", " ", "a b", "é", "x" * 65, 4.5, True, [4]])
def test_what_is_no_seed_never_starts_a_random_game(guest, seed):
    assert faulty_fields(guest.start("invalid", seed=seed)) == ["seed"]


@pytest.mark.parametrize("written", ["MINI", "Mini", " mini "])
def test_a_variant_may_be_in_any_case_anywhere(guest, written):
    game = guest.start(variant=written)
    guest.start(variant="classic")
    assert game["variant"] == "mini"
    assert guest.get(f"games/?variant={written}&status=Active&mode=")["results"] == [game]
    assert guest.get(f"leaderboards/{written}/WINS/") == guest.get("leaderboards/mini/wins/")


def test_words_flags_and_numbers_may_have_spaces_around_them(guest):
    game = guest.start(seed="4", replace=" true ")
    paused = guest.play(game, [{"type": " Pause ", "elapsed_ms": " 90 "}], version=" 0 ")
    assert part(paused, "paused", "elapsed_ms") == (True, 90)


def test_a_board_may_be_rows_lines_or_text(guest):
    rows = guest.start(seed="4")["board"]
    lines = [" ".join(card or "--" for card in row) for row in rows]
    for board in (rows, lines, "\n".join(lines), "\r\n".join(lines).lower()):
        game = guest.post("games/", {"board": board}, 201)
        assert part(game, "variant", "mode", "board") == ("mini", "custom", rows)


def test_a_saved_game_is_a_board(guest):
    saved = guest.start(variant="montana", seed="4")
    cells = [card for row in saved["board"] for card in row]
    for board in (saved, json.dumps(saved), json.dumps(saved, indent=4)):
        game = guest.post("games/", {"board": board}, 201)
        assert part(game, "variant", "board") == ("montana", saved["board"])
    assert guest.post("games/", {"board": cells}, 201)["board"] == saved["board"]


def test_the_longest_saved_game_is_not_too_long(guest):
    """Four gaps in the first column allow the most moves."""
    saved = guest.do(guest.start(variant="classic", seed="1"), "redeal")
    assert len(saved["legal_moves"]) == 16
    text = json.dumps(guest.reload(saved), indent=4).replace("\n", "\r\n")
    assert guest.post("games/", {"board": text}, 201)["board"] == saved["board"]


def test_what_the_service_answers_can_be_sent_back(scene):
    player, game = scene.player, scene.game
    move = game["legal_moves"][0]
    player.do(game, "moves", **move)
    player.do(game, "undo")
    fields = ("type", "card", "from", "to", "elapsed_ms")
    log = [{name: action[name] for name in fields} for action in player.log(game)]
    assert log[1]["card"] is None
    assert part(player.start(seed="4", actions=log), "version", "undos") == (2, 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_may_have_a_byte_order_mark(guest, encoding):
    body = json.dumps(MINI | {"actions": WIN}).encode(encoding)
    assert guest.post("games/", body, 201)["status"] == "won"


@pytest.mark.parametrize(
    "label", ["application/json; charset=utf-8", "application/x-www-form-urlencoded", "text/plain"]
)
def test_json_may_be_mislabelled(guest, label):
    headers = {"Authorization": f"Bearer {guest.token}", "Accept": "text/html"}
    response = guest.django.generic(
        "POST", "/api/v1/games/", json.dumps(MINI), label, headers=headers
    )
    assert part(response.json(), "variant", "seed") == ("mini", "4")


@pytest.mark.parametrize("nothing", [b"", b" \r\n", b"\xef\xbb\xbf"])
def test_no_body_is_an_empty_object(scene, nothing):
    for operation in filter(writes, OPERATIONS):
        without, empty = scene.send(operation, nothing), scene.send(operation, b"{}")
        assert without.status_code == empty.status_code, operation
        assert without.status_code < 400 or without.json() == empty.json()


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"null",
        b'"mini"',
        b"variant=mini",
        b"{} {}",
        b'{"seed": NaN}',
        b'{"a": "\xff"}',
    ],
)
def test_what_is_no_json_object_is_malformed(guest, body):
    guest.post("games/", body, "malformed")
