"""Packing against what deletes or moves games, with one let in between the other's statements."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from accounts.models import Player
from games.models import Action, Game, PackedLog
from games.play.log import pack_old_logs
from players.deletion import purge_deleted_players
from tests.client import LOSS, PASSWORD
from tests.games.play.test_races import closing, request
from tests.harness.waiting import wait_for
from tests.players.verifying import verify

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]

MOMENTS = {
    "packing has begun": (True, 'INSERT INTO "games_packedlog"'),
    "packing is all but done": (True, 'UPDATE "games_game"'),
    "the logs are deleted": (False, 'DELETE FROM "games_game"'),
}


def somebody_waits():
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_stat_clear_snapshot()")
        cursor.execute(
            "SELECT FROM pg_stat_activity WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
        )
        return cursor.rowcount


def interleaved(first, statement, second):
    """Both results. Before that statement of the first, the second goes as far as it can."""
    started = []

    def let_in(execute, sql, *rest):
        if sql.startswith(statement) and not started:
            started.append(pool.submit(closing, second))
            wait_for(lambda: started[0].done() or somebody_waits(), "the second")
        return execute(sql, *rest)

    with ThreadPoolExecutor(1) as pool, connection.execute_wrapper(let_in):
        return first(), started[0].result()


@pytest.fixture(params=MOMENTS)
def beside_packing(request):
    """Gives a request's status, once the jobs have finished too."""
    packing_is_first, statement = MOMENTS[request.param]

    def run(other):
        if packing_is_first:
            _, status = interleaved(pack_old_logs, statement, other)
        else:
            status, _ = interleaved(other, statement, pack_old_logs)
        while pack_old_logs() or purge_deleted_players():
            pass
        assert not Action.objects.exists()
        assert "No differences" in verify()
        return status

    return run


def test_a_merge_that_drops_a_second_upload(ada, guest, clock, beside_packing):
    kept, _ = (player.start(seed="2", actions=LOSS, key="both") for player in (ada, guest))
    moved = guest.start(seed="2", actions=LOSS)
    logs = [ada.log(kept), guest.log(moved)]
    clock.advance(days=8)
    assert beside_packing(request(ada, "me/merge/", {"guest_token": guest.token})) == 200
    assert [ada.log(kept), ada.log(moved)] == logs
    assert (Game.objects.count(), PackedLog.objects.count()) == (2, 2)


def test_a_deletion(ada, bob, clock, beside_packing):
    _, kept = (player.start(seed="2", actions=LOSS) for player in (ada, bob))
    log = bob.log(kept)
    clock.advance(days=8)
    assert beside_packing(request(ada, "me/delete/", {"password": PASSWORD})) == 204
    assert bob.log(kept) == log
    assert (Player.with_deleted.count(), PackedLog.objects.count()) == (1, 1)
