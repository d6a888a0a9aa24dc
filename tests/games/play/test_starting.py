from datetime import timedelta
from hashlib import sha256
from importlib import import_module
from unittest.mock import patch

import pytest
from django.apps import apps

from addiction.engine import CLASSIC, MINI, deal
from addiction.grading import grade
from games.models import Deal, Game
from tests.client import LOSS, WIN, part
from tests.vectors import GAMES

SOLVED = [[rank + suit for rank in "A23456"] + [None] for suit in "CDHS"]


def test_a_request_without_a_body_deals_a_ranked_classic_game(ada):
    game = ada.post("games/", expect=201)
    assert part(game, "variant", "mode", "status", "ranked") == (
        "classic",
        "standard",
        "active",
        True,
    )
    assert part(game, "version", "redeals_left", "winnable") == (0, 3, None)
    assert game["expires_at"] == "2026-11-25T12:00:00Z"


def test_a_drawn_seed_is_secret_until_the_end_and_then_checks_out(ada):
    game = ada.start(variant="classic")
    assert game["seed"] is None
    assert ada.get("games/")["results"][0]["seed"] is None
    seed = ada.do(game, "abandon")["seed"]
    assert len(seed) == 32
    assert sha256(seed.encode()).hexdigest() == game["seed_hash"]
    assert [list(row) for row in deal(CLASSIC, seed).rows] == game["board"]


@pytest.mark.parametrize("winnable", [False, True])
def test_a_ranked_deal_has_a_first_move_and_is_not_easy(ada, winnable):
    assert [grade(MINI, seed) for seed in ("4", "23", "11")] == ["easy", "easy", "medium"]
    with patch("games.deals.seeds.draw_seed", side_effect=["108", "4", "23", "11"]):
        game = ada.start(winnable=winnable)
    assert part(ada.do(game, "abandon"), "seed", "ranked") == ("11", True)


def test_an_upload_counts_once_with_any_key_or_none(ada, bob, clock):
    upload = {"seed": "4", "actions": WIN, "played_at": "2026-11-19T08:00:00Z"}  # a clock is ahead
    first = ada.start(**upload)
    clock.advance(minutes=1)
    copies = [ada.start(**upload), ada.start(key="k", **upload), ada.start(replace=False, **upload)]
    assert (copies, ada.figures()["played"]) == ([first] * 3, 1)
    later = ada.start(**upload | {"played_at": "2026-11-18T08:00:00Z"})
    assert len({first["id"], later["id"], bob.start(**upload)["id"]}) == 3


def test_a_seed_makes_an_unranked_practice_game(ada):
    game = ada.start(variant="classic", seed="1")
    assert part(game, "mode", "ranked", "seed") == ("practice", False, "1")
    rows = [" ".join(card or "--" for card in row) for row in game["board"]]
    assert rows == GAMES[0]["rounds"][0]["start"]


@pytest.mark.parametrize("as_text", [False, True])
def test_a_board_makes_a_custom_game_that_counts_nowhere(ada, as_text):
    board = deal(MINI, "4")
    game = ada.post("games/", {"board": str(board) if as_text else board.rows}, 201)
    assert part(game, "variant", "mode", "seed") == ("mini", "custom", None)
    assert ada.play(game, WIN)["status"] == "won"
    assert ada.figures()["played"] == 0


def test_a_won_or_lost_deal_is_refused_and_replaces_nothing(ada):
    active = ada.start(seed="4")
    ada.start(seed="108", expect="unplayable_deal")
    ada.start(board=SOLVED, expect="unplayable_deal")
    assert ada.reload(active) == active
    assert Deal.objects.count() == 1


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"seed": "1", "winnable": True}, "winnable"),
        ({"seed": "1", "daily": True}, "daily"),
        ({"actions": WIN}, "actions"),
        ({"board": [["AH"]]}, "board"),
        ({"status": "won"}, "status"),
    ],
)
def test_a_contradictory_request_names_its_field(ada, body, field):
    assert ada.start(expect="invalid", **body)["errors"][0]["field"] == field


def test_a_new_game_replaces_only_its_own_variant_and_mode(ada, bob):
    first, others = ada.start(), [ada.start(seed="4"), ada.start(variant="classic")]
    strangers = bob.start()
    ada.start()
    assert part(ada.reload(first), "status", "end_reason", "version") == ("lost", "replaced", 1)
    assert [action["type"] for action in ada.log(first)] == ["abandon"]
    assert [ada.reload(game) for game in others] == others
    assert bob.reload(strangers) == strangers


def test_replace_false_answers_with_the_active_game(ada):
    game = ada.start(replace=False)
    assert ada.start(replace=False, expect="game_active")["game"] == game


def test_a_key_gives_the_same_game_and_replaces_nothing(ada, bob):
    first = ada.start(key="k")
    assert ada.start(key="k", variant=" MINI ") == first
    second = ada.start()
    assert ada.start(key="k")["id"] == first["id"]
    assert ada.reload(second)["status"] == "active"
    ada.start(key="k", variant="classic", expect="idempotency_key_reused")
    assert bob.start(key="k")["id"] != first["id"]


def test_an_upload_is_counted_once_and_leaves_the_active_game_alone(ada):
    active = ada.start(seed="1")
    timed = [action | {"elapsed_ms": 1000 * n} for n, action in enumerate(WIN, start=1)]
    games = [ada.start(key="offline", seed="4", actions=timed) for _ in range(3)]
    assert games[0] == games[2]
    assert part(games[0], "status", "elapsed_ms", "version") == ("won", 29_000, 29)
    assert part(ada.figures(), "played", "fastest_time_ms") == (1, 29_000)
    assert ada.figures()["ranked"]["played"] == 0
    assert ada.reload(active)["status"] == "active"


def test_an_upload_without_times_sets_no_time_record(ada, clock):
    ada.start(seed="4", actions=WIN)
    begun = ada.start(seed="4", actions=WIN[:-1])
    clock.advance(seconds=1)
    ada.play(begun, WIN[-1:])
    assert part(ada.figures(), "wins", "fastest_time_ms", "fewest_moves") == (2, None, 29)


def test_a_refused_upload_names_its_action_and_stores_nothing(ada):
    assert ada.start(seed="4", actions=[*WIN[:3], WIN[2]], expect="illegal_move")["index"] == 3
    assert (
        ada.start(seed="2", actions=[*LOSS, {"type": "undo"}], expect="illegal_move")["index"] == 6
    )
    assert not Game.objects.exists()


def test_the_list_is_newest_first_and_filtered(ada, bob, clock):
    ids = []
    for body in ({}, {"seed": "4"}, {"variant": "classic"}, {}):
        clock.advance(seconds=1)
        ids.append(ada.start(**body)["id"])

    def listed(query):
        return [ids.index(game["id"]) for game in ada.get(f"games/?{query}")["results"]]

    assert listed("status=&variant=&mode=") == [3, 2, 1, 0]
    assert listed("status=active&variant=Mini") == [3, 1]
    assert listed("mode=practice") == [1]
    assert bob.get("games/")["results"] == []


def test_variants_are_described(anyone):
    variants = {row["name"]: row for row in anyone.get("variants/")["results"]}
    assert part(variants["mini"], "columns", "cards", "redeals") == (7, 24, 0)
    assert part(variants["mini"], "gap_rank", "starts_dealt") == ("7", True)
    assert part(variants["classic"], "gap_rank", "starts_dealt") == ("A", False)
    assert part(variants["montana"], "redeals", "locked_runs", "default") == (2, False, False)


def test_the_same_line_played_again_is_another_game_even_after_a_clock_was_ahead(ada, clock):
    def upload(seconds_ahead):
        return ada.start(
            seed="4", actions=WIN, played_at=str(clock.now + timedelta(seconds=seconds_ahead))
        )

    ahead = upload(120)
    clock.advance(minutes=10)
    assert len({ahead["id"], upload(120)["id"], upload(0)["id"]}) == 3


@pytest.mark.parametrize("other", [[], WIN[:-1], [*WIN[:-1], WIN[-1] | {"elapsed_ms": 9000}]])
def test_an_uploads_key_is_refused_for_other_actions(ada, other):
    ada.start(key="k", seed="4", actions=WIN)
    ada.start("idempotency_key_reused", key="k", seed="4", actions=other)


def test_the_migration_counts_the_actions_of_stored_uploads(ada, clock):
    whole = ada.start(key="whole", seed="4", actions=WIN)
    in_parts = ada.start(seed="4", actions=WIN[:3], played_at=str(clock.now))
    clock.advance(seconds=1)
    ada.play(in_parts, WIN[3:])
    live = ada.start(key="live", seed="4")
    clock.advance(seconds=1)
    ada.play(live, WIN[:2])
    Game.objects.update(uploaded=0)
    import_module("games.migrations.0010_fill_from_logs").count_uploads(apps, None)
    counts = [Game.objects.get(pk=game["id"]).uploaded for game in (whole, in_parts, live)]
    assert counts == [len(WIN), 3, 0]
