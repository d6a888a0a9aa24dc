from typing import Any

from django.db import connection, migrations

from core.upgrading import Analyze, Fill, briefly

BATCH = 2000
TIMES = 1 << 27

_BOARD = "r.variant || ':daily_cards:' || CAST(r.daily_date AS text)"
_SCORE = f"""
    CAST(-r.peak AS bigint) * {TIMES} + CASE WHEN wall_ms < {TIMES} THEN wall_ms ELSE {TIMES - 1} END
"""
_UNLISTED = f"""
    FROM stats_result AS r JOIN accounts_player AS p ON p.id = r.player_id
    WHERE r.daily_date IS NOT NULL AND r.fair AND r.voided_at IS NULL AND NOT r.held
    AND p.username IS NOT NULL AND NOT p.delisted AND p.suspended_until IS NULL
    AND NOT EXISTS (SELECT 1 FROM stats_entry WHERE player_id = p.id AND board = {_BOARD})
"""
_INSERTS = (
    f"INSERT INTO stats_delta (board, score, change) SELECT {_BOARD}, {_SCORE}, 1",
    f"""INSERT INTO stats_entry (player_id, board, score, achieved_at, game_id)
    SELECT p.id, {_BOARD}, {_SCORE}, r.ended_at, r.game_id""",
)


def list_stored_dailies(apps: Any) -> None:
    players = apps.get_model("accounts", "Player").objects
    ids = apps.get_model("stats", "Result").objects.order_by("pk").values_list("pk", flat=True)
    first = ids.first()
    while first is not None:
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT r.id, p.id {_UNLISTED} AND r.id >= %s AND r.id < %s",
                [first, first + BATCH],
            )
            if owners := dict(cursor.fetchall()):
                briefly(_list, players.filter(pk__in=owners.values()), list(owners))
        first = ids.filter(pk__gte=first + BATCH).first()


def _list(players: Any, results: list[int]) -> None:
    """Under the players' locks, as every change to their entries is."""
    list(players.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    with connection.cursor() as cursor:
        for insert in _INSERTS:
            cursor.execute(f"{insert} {_UNLISTED} AND r.id IN ({', '.join(map(str, results))})")


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("stats", "0002_columns"), ("accounts", "0003_names_and_indexes")]

    operations = [Analyze("result"), Fill(list_stored_dailies)]
