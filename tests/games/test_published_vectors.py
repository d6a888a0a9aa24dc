"""docs/vectors.json agrees with the service, the recorded games and the text of docs/rules.md."""

import json
from hashlib import sha256

import pytest

from addiction.engine import VARIANTS, board_from_rows, redeal
from tests.vectors import GAMES, publishing

VECTORS = json.loads(publishing.FILE.read_text())
RECORDED = {(game["variant"], game["seed"]): game["rounds"] for game in GAMES}


def lines(board):
    return [" ".join(card or "--" for card in row) for row in board]


def test_the_file_is_up_to_date():
    assert publishing.FILE.read_text() == publishing.text(), "Run scripts/generate."


def test_every_variant_is_covered_and_can_be_dealt_from_its_description(anyone):
    assert VECTORS["variants"] == anyone.get("variants/")["results"]
    for kind in ("sort_keys", "deals", "games"):
        assert {case["variant"] for case in VECTORS[kind]} == set(VARIANTS)
    variants = {variant["name"]: variant for variant in VECTORS["variants"]}
    for case in VECTORS["deals"]:
        assert dealt_as_documented(variants[case["variant"]], case["seed"]) == case["board"]


def dealt_as_documented(variant, seed):
    deck = [rank + suit for rank in variant["ranks"] + variant["gap_rank"] for suit in "CDHS"]
    deck.sort(key=lambda card: sha256(f"1:{variant['name']}:{seed}:0:{card}".encode()).digest())
    rows = [[] for _ in range(variant["rows"])]
    if variant["starts_dealt"]:
        rows = [[card] for card in deck if card[0] == variant["ranks"][0]]
        deck = [card for card in deck if [card] not in rows]
    for row in rows:
        row += [deck.pop(0) for _ in range(variant["columns"] - len(row))]
    return [[None if card[0] == variant["gap_rank"] else card for card in row] for row in rows]


def test_the_deals_and_wins_are_those_of_the_recorded_games():
    deals = [case for case in VECTORS["deals"] if (case["variant"], case["seed"]) in RECORDED]
    wins = [case for case in VECTORS["games"] if case["name"] == "a win"]
    assert (len(deals), len(wins)) == (6, 3)
    for case in deals:
        assert lines(case["board"]) == RECORDED[case["variant"], case["seed"]][0]["start"]
    for case in wins:
        won = case["steps"][-2]["game"]
        assert lines(won["board"]) == RECORDED[case["variant"], case["seed"]][-1]["end"]


def test_the_engine_makes_the_redeals():
    assert {case["variant"] for case in VECTORS["redeals"]} == {"classic", "montana"}
    for case in VECTORS["redeals"]:
        before = board_from_rows(case["before"], VARIANTS[case["variant"]])
        assert lines(redeal(before, case["seed"], case["round"]).rows) == lines(case["after"])


@pytest.mark.parametrize("case", VECTORS["games"], ids=lambda c: f"{c['variant']}: {c['name']}")
def test_the_service_plays_each_game_as_written(ada, case):
    game = ada.start(variant=case["variant"], seed=case["seed"])
    for step in case["steps"]:
        if "refused" in step:
            ada.play(game, step["actions"], step["refused"])
            assert ada.reload(game) == game
        else:
            game = ada.play(game, step["actions"])
            assert {field: game[field] for field in step["game"]} == step["game"]
