from contextlib import contextmanager

import pytest

from tests.harness.replica import Replica
from tests.harness.server import fresh_server
from tests.harness.waiting import wait_for
from tests.operations.helpers import abandon_a_game, client, get, sign_up, sql, stopped

pytestmark = pytest.mark.operations

BOARD = "leaderboards/mini/most_cards_placed/"


@pytest.fixture(scope="module")
def replica(postgres):
    with Replica(postgres) as running:
        yield running


@pytest.fixture(scope="module")
def server(postgres, replica):
    settings = {"DATABASE_URL": postgres.url, "ADDICTION_REPLICA_URL": replica.url}
    with fresh_server("--workers=1", "--no-jobs", **settings) as running:
        (migrated,) = sql(postgres.url, "SELECT pg_current_wal_lsn()")
        caught_up = "SELECT pg_last_wal_replay_lsn() >= %s::pg_lsn"
        wait_for(lambda: sql(replica.url, caught_up, migrated) == [True], "the replica's tables")
        yield running


@contextmanager
def lagging(replica):
    sql(replica.url, "SELECT pg_wal_replay_pause()")
    state = "SELECT pg_get_wal_replay_pause_state()"
    wait_for(lambda: sql(replica.url, state) == ["paused"], "the pause")
    yield
    sql(replica.url, "SELECT pg_wal_replay_resume()")


def join_the_board(server, username):
    with client(server.url) as player:
        token = sign_up(player, username)
        abandon_a_game(player)
    return {"Authorization": f"Bearer {token}"}


def listed(server, **headers):
    board = get(f"{server.url}/api/v1/{BOARD}", **headers).raise_for_status().json()
    assert board["total"] == len(board["results"])
    return {row["username"] for row in board["results"]}


def test_visitors_read_the_replica_and_players_the_primary(server, replica):
    join_the_board(server, "early")
    wait_for(lambda: "early" in listed(server), "the replica")
    with lagging(replica):
        as_ada = join_the_board(server, "ada")
        assert "ada" in listed(server, **as_ada)
        assert "ada" not in listed(server)
    wait_for(lambda: "ada" in listed(server), "the replica")


def test_the_primary_answers_until_the_replica_is_back(server, replica):
    with stopped(replica):
        join_the_board(server, "bob")
        assert "bob" in listed(server)
        assert get(f"{server.url}/readyz").is_success
    wait_for(lambda: "bob" in listed(server), "the replica")
    with lagging(replica):
        join_the_board(server, "cyd")
        assert "cyd" not in listed(server)


def test_visitors_see_the_boards_while_the_primary_is_away(server, postgres):
    join_the_board(server, "dee")
    wait_for(lambda: "dee" in listed(server), "the replica")
    with stopped(postgres):
        assert "dee" in listed(server)
