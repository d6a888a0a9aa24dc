"""The disk that whole `classic` games take, before and after their logs are packed."""

import subprocess
import time
from argparse import ArgumentParser
from random import Random
from typing import Any

import psycopg
from tqdm import trange

from addiction.engine import CLASSIC, Position, deal
from benchmarks.connection import Connection
from benchmarks.tables import print_table
from games.notation import move_json
from tests.harness.postgres import Postgres
from tests.harness.server import Server, fresh_server
from tests.harness.waiting import wait_for

LOGS = ["games_action", "games_packedlog"]
ROWS = ["games_game", "games_deal", "stats_result"]

# As if each action had been sent alone, after 0.3 to 20 s of thought, with the client's own clock.
SPREAD_OUT = """
    UPDATE games_action a SET at = at + thought, elapsed_ms = extract(epoch FROM thought) * 1000
        + floor(random() * 200)
    FROM (
        SELECT game_id, seq, sum(0.3 * power(66, random()) * interval '1 s')
            OVER (PARTITION BY game_id ORDER BY seq) AS thought
        FROM games_action
    ) t WHERE (t.game_id, t.seq) = (a.game_id, a.seq);
    UPDATE games_game SET started_at = started_at - interval '8 days',
        acted_at = acted_at - interval '8 days'
"""


def play(server: Server, games: int) -> None:
    """Random moves to the end, by a simulated player."""
    client, random = Connection(server.port), Random(0)
    for number in trange(games, desc="playing"):
        if number % 20 == 0:
            client.become_guest()
        seed = random.randbytes(16).hex()
        position, actions = Position(deal(CLASSIC, seed), seed), list[dict[str, Any]]()
        while not (position.is_won or position.is_lost):
            if moves := position.board.legal_moves:
                position = position.play(move := random.choice(moves))
                actions.append({"type": "move"} | move_json(move))
            else:
                position = position.redeal()
                actions.append({"type": "redeal"})
        client.call("POST", "games/", {"seed": seed, "actions": actions})


def size(database: psycopg.Connection, tables: list[str]) -> int:
    """With indexes, and without the free space that new rows would fill."""
    for table in tables:
        database.execute(f"VACUUM FULL {table}")
    sql = "SELECT sum(pg_total_relation_size(name)) FROM unnest(%s::text[]) name"
    return int(database.execute(sql, [tables]).fetchall()[0][0])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    with (
        Postgres() as postgres,
        fresh_server("--no-jobs", DATABASE_URL=postgres.url, ADDICTION_STOCK="0") as server,
        psycopg.connect(postgres.url, autocommit=True) as database,
    ):

        def count(sql: str) -> int:
            return int(database.execute(sql).fetchall()[0][0])

        play(server, games)
        database.execute(SPREAD_OUT)
        actions = count("SELECT count(*) FROM games_action")
        sizes = {"in rows": (size(database, LOGS), size(database, ROWS))}
        with subprocess.Popen([*server.program, "worker"], env=server.environment) as worker:
            try:
                wait_for(lambda: count("SELECT count(*) FROM games_packedlog"), "packing", 300)
                began = time.monotonic()
                left = "SELECT count(*) FROM games_game WHERE NOT packed"
                wait_for(lambda: not count(left), "the end of packing", 3000)
                seconds = time.monotonic() - began
            finally:
                worker.terminate()
        sizes["packed"] = size(database, LOGS), size(database, ROWS)
        payload = count("SELECT sum(length(data)) FROM games_packedlog")
    whole = sum(sizes["in rows"])
    print_table(
        f"{games:,} games of {actions / games:.0f} actions, in bytes",
        ["log", "an action", "a game's other rows", "a whole game", "times smaller"],
        [
            [name, log / actions, rows // games, (log + rows) // games, whole / (log + rows)]
            for name, (log, rows) in sizes.items()
        ],
    )
    print(f"\nThe format alone takes {payload / actions:.1f} bytes an action.")
    print(f"One worker packed {games / seconds:.0f} games a second.")


if __name__ == "__main__":
    main()
