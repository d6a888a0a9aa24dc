"""What an app needs to upload offline games and to keep its history in step."""

from urllib.parse import quote

import pytest

from tests.api.answers import faulty_fields
from tests.client import WIN, WINNING_SEED, part


def upload(player, **body):
    return player.start(seed=WINNING_SEED, actions=WIN, **body)


def listed(player, query):
    return [game["id"] for game in player.get(f"games/?{query}")["results"]]


@pytest.mark.parametrize(
    ("sent", "shown"),
    [
        (None, "2026-11-18T12:00:00Z"),
        ("2026-11-17T08:30:00.250Z", "2026-11-17T08:30:00.250000Z"),
        ("2026-11-17T09:30:00+01:00", "2026-11-17T08:30:00Z"),
        (" 2026-11-17t08:30:00z ", "2026-11-17T08:30:00Z"),
        ("2026-11-17 08:30", "2026-11-17T08:30:00Z"),
        ("2030-01-01T00:00:00Z", "2026-11-18T12:00:00Z"),
    ],
)
def test_an_upload_shows_when_it_was_played(ada, sent, shown):
    game = ada.reload(upload(ada, played_at=sent))
    assert part(game, "played_at", "started_at") == (shown, "2026-11-18T12:00:00Z")


@pytest.mark.parametrize("sent", ["yesterday", "17/11/2026", 1795000000, "0001-01-01T00:00+05:00"])
def test_what_is_no_time_is_refused(ada, sent):
    assert faulty_fields(upload(ada, played_at=sent, expect="invalid")) == ["played_at"]


def test_a_ranked_game_cannot_be_backdated(ada):
    assert faulty_fields(ada.start("invalid", played_at="2026-11-17T08:30Z")) == ["played_at"]


def test_a_resent_upload_is_the_same_game_also_from_a_clock_that_is_ahead(ada, clock):
    first = upload(ada, key="k", played_at="2030-01-01T00:00:00Z")
    clock.advance(minutes=5)
    assert upload(ada, key="k", played_at="2030-01-01T01:00:00+01:00") == first
    upload(ada, key="k", played_at="2026-01-01T00:00:00Z", expect="idempotency_key_reused")


def test_the_list_filters_by_ending(ada, clock):
    long_game, won = ada.start(variant="classic"), ada.win(clock)
    clock.advance(hours=1)
    lost, active = ada.do(long_game, "abandon"), ada.start(seed="7")
    assert set(listed(ada, "status=ended")) == {won["id"], lost["id"]}
    assert listed(ada, f"ended_since={quote(lost['ended_at'])}") == [lost["id"]]
    assert listed(ada, "ended_since=2026-11-18T13:30:00+01:00") == [lost["id"]]
    assert listed(ada, "ended_since=2026-11-18&status=won") == [won["id"]]
    assert set(listed(ada, "mode=all")) == {won["id"], lost["id"], active["id"]}


def test_the_lists_tag_changes_with_a_game_but_not_with_its_clock(ada, clock):
    game = ada.start_drawn()
    first = ada.send("GET", "games/")
    assert first["Cache-Control"] == "no-store"
    clock.advance(seconds=5)
    assert ada.send("GET", "games/", **{"If-None-Match": first["ETag"]}).status_code == 304
    ada.play(game, WIN[:1])
    assert ada.send("GET", "games/", **{"If-None-Match": first["ETag"]}).status_code == 200


def test_every_row_that_names_a_player_has_their_id(ada, bob):
    game = ada.win()
    bob.call("PUT", "me/following/ada/", expect=204)
    board = ada.get("leaderboards/mini/wins/")
    rows = [
        *(board["me"], *board["results"], *bob.get("me/following/")["results"]),
        *(ada.get("me/stats/"), bob.get("players/ada/stats/")),
        bob.get(f"games/{game['id']}/replay/"),
    ]
    assert {part(row, "player_id", "username") for row in rows} == {(ada.get("me/")["id"], "ada")}
