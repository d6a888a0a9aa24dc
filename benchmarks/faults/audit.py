"""Compares what the players were told with what PostgreSQL holds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import psycopg

from benchmarks.faults.players import Acknowledged

Logs = Mapping[str, Sequence[Acknowledged]]


class Audit(NamedTuple):
    differences: list[str]
    repeats: int
    """Actions that were stored but whose answer was lost, so that a resend met them in the log."""


def audit(database_url: str, acknowledged: Logs) -> Audit:
    stored: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
    with psycopg.connect(database_url) as database:
        games = {game for (game,) in database.execute("SELECT id::text FROM games_game")}
        for game, *action in database.execute(
            "SELECT game_id::text, type, card, target, at FROM games_action ORDER BY game_id, seq"
        ):
            stored[game].append(tuple(action))
    differences = [
        *(f"game {game} was never acknowledged" for game in games - acknowledged.keys()),
        *(f"game {game} is lost" for game in acknowledged.keys() - games),
    ]
    repeats = 0
    for game in games & acknowledged.keys():
        told, held = acknowledged[game], stored[game]
        if [action[:3] for action in told] == [row[:3] for row in held]:
            repeats += sum(row[3] < action.sent_at for action, row in zip(told, held, strict=True))
        else:
            differences.append(f"game {game} has another log than was acknowledged")
    return Audit(differences, repeats)
