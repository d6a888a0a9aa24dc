from random import Random

import pytest

from benchmarks.faults.audit import audit
from benchmarks.faults.trial import Trial
from tests.harness.server import fresh_server
from tests.operations.helpers import sql

pytestmark = pytest.mark.operations


def test_a_fault_of_each_kind_loses_nothing(postgres):
    with fresh_server(DATABASE_URL=postgres.url) as server:
        players, faults = Trial(server, postgres, Random(1)).run(faults=3, players=4)
        assert "No differences" in server.command("verify").stdout
    assert len(faults) == 3
    assert {failure for player in players for failure in player.failures} == {"no answer", "503"}
    logs = {game: log for player in players for game, log in player.logs.items()}
    assert audit(postgres.url, logs).differences == []

    # The audit does notice a game too many and an action too few.
    unknown, shortened, *_ = (game for game, log in logs.items() if log)
    del logs[unknown]
    sql(postgres.url, "DELETE FROM games_action WHERE game_id = %s AND seq = 1", shortened)
    assert audit(postgres.url, logs).differences == [
        f"game {unknown} was never acknowledged",
        f"game {shortened} has another log than was acknowledged",
    ]
