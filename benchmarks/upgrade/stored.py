"""A large database of 1.0.0: a few players really play, and SQL copies all that they left.

The copies are whole, so `verify` accepts them. Their logs are short, as no migration reads a log.
"""

from random import Random

import psycopg

from benchmarks.connection import Connection
from benchmarks.upgrade.players import PASSWORD
from tests.harness.waiting import wait_for

PLAYERS = 50
GAMES = [
    *[{"variant": "classic"}] * 8,
    *({"variant": v, "daily": True} for v in ("classic", "mini")),
]
"""Each player's."""

_PLAYER = "player_id + n * {accounts_player}"
_RESULT = "+ n * {stats_result}"
_DEAL = "+ n * {games_deal}"


def _uuid(column: str) -> str:
    return f"md5({column} || '/' || n)::uuid"


# For each table, the columns in which copy number n differs. {table} is that table's highest id.
_COPIES = {
    "accounts_player": {
        "id": "id + n * {accounts_player}",
        "username": "username || '-' || n",
        "username_key": "username_key || '-' || n",
    },
    "accounts_token": {
        "id": _uuid("id"),
        "player_id": _PLAYER,
        "digest": "sha256(digest || int4send(n))",
    },
    "games_deal": {"id": f"id {_DEAL}"},
    "games_game": {
        "id": _uuid("id"),
        "player_id": _PLAYER,
        "deal_id": f"CASE WHEN daily_date IS NULL THEN deal_id {_DEAL} ELSE deal_id END",
        "result_id": f"result_id {_RESULT}",
    },
    "games_action": {"game_id": _uuid("game_id")},
    "games_hintline": {"game_id": _uuid("game_id")},
    "stats_result": {"id": f"id {_RESULT}", "player_id": _PLAYER, "game_id": _uuid("game_id")},
    "stats_figures": {
        "player_id": _PLAYER,
        "sources": f"""(
            SELECT COALESCE(
                jsonb_object_agg(key, jsonb_build_array({_uuid("(value ->> 0)")}, value -> 1)),
                jsonb_build_object()
            ) FROM jsonb_each(sources)
        )""",
    },
    "stats_entry": {"player_id": _PLAYER, "game_id": _uuid("game_id")},
}
_NUMBERED = ("accounts_player", "games_deal", "stats_result")


def play_originals(port: int, database_url: str) -> None:
    """Four in five have a name, and each has had a hint in one game."""
    random = Random(0)
    for number in range(PLAYERS):
        client = Connection(port)
        client.become_guest()
        if number % 5:
            name = {"username": f"Stored{number}", "password": PASSWORD}
            client.token = client.call("POST", "auth/register/", name)["token"]
        for index, order in enumerate(GAMES):
            game = client.call("POST", "games/", order if index else {"variant": "mini"})
            path = f"games/{game['id']}"
            if game["legal_moves"]:
                if not index:
                    client.call("POST", f"{path}/hint/")
                game = client.call("POST", f"{path}/moves/", random.choice(game["legal_moves"]))
            if game["status"] == "active":
                client.call("POST", f"{path}/abandon/")
    with psycopg.connect(database_url, autocommit=True) as database:
        wait_for(lambda: not database.execute("SELECT 1 FROM stats_delta").fetchone(), "the fold")


def multiply(database_url: str, games: int) -> dict[str, int]:
    """How many rows each table then has."""
    copies = games // (PLAYERS * len(GAMES)) - 1
    with psycopg.connect(database_url, autocommit=True) as database:

        def value(sql: str) -> int:
            return int(database.execute(sql).fetchall()[0][0])

        database.execute("SET session_replication_role = replica")  # which checks no foreign key
        highest = {table: value(f"SELECT max(id) FROM {table}") for table in _NUMBERED}
        for table, changed in _COPIES.items():
            columns = database.execute(f"SELECT * FROM {table} LIMIT 0").description or ()
            values = ", ".join(changed.get(each.name, f'"{each.name}"') for each in columns)
            private = "WHERE daily_date IS NULL" if table == "games_deal" else ""
            database.execute(
                f"INSERT INTO {table} SELECT {values.format(**highest)} "
                f"FROM generate_series(1, {copies}) AS n, {table} {private} ORDER BY n"
            )
        for table in _NUMBERED:
            value(f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM {table}")
        database.execute(f"UPDATE stats_bucket SET count = count * {copies + 1}")
        database.execute("VACUUM ANALYZE")
        database.execute("CHECKPOINT")
        return {table: value(f"SELECT count(*) FROM {table}") for table in _COPIES}
