"""Loads and stores a game. On PostgreSQL each is one prepared statement, as the ORM costs more
than the rest of a move; both forms pass the same tests."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction

from accounts.tokens import FIND_TOKEN, Caller, admit, digest, identify
from api.database import fetch_prepared, on_postgresql
from api.problems import NotFound
from api.rendering import to_json
from games.models import PROGRESS_FIELDS, Action, Game
from games.progress import Step

_COLUMNS = [field.attname for field in Game._meta.concrete_fields]
_LOAD = f"SELECT {', '.join(_COLUMNS)} FROM games_game WHERE id = %s"
_LOAD_WITH_TOKEN = f"""
    SELECT token.*, game.* FROM ({FIND_TOKEN}) token
    LEFT JOIN ({_LOAD}) game ON game.player_id = token.player_id
"""
_STORE = f"""
    WITH stored AS (
        UPDATE games_game SET {", ".join(f"{name} = %s" for name in PROGRESS_FIELDS)}
        WHERE id = %s AND version = %s AND hints = %s
        RETURNING id
    ), logged AS (
        INSERT INTO games_action (game_id, {", ".join(Step._fields)})
        SELECT id, (s->>0)::smallint, s->>1, s->>2, (s->>3)::smallint, (s->>4)::smallint,
            (s->>5)::bigint, (s->>6)::timestamptz
        FROM stored, jsonb_array_elements(%s::jsonb) AS s
    )
    SELECT 1 FROM stored
"""


class NoSuchGame(NotFound):
    """You have no such game."""


def load(game_id: UUID, player_id: int) -> Game:
    if on_postgresql():
        games = [Game.from_db("default", _COLUMNS, row) for row in fetch_prepared(_LOAD, [game_id])]
    else:
        games = list(Game.objects.filter(pk=game_id))
    if not games or games[0].player_id != player_id:
        raise NoSuchGame
    return games[0]


def load_with_caller(game_id: UUID, secret: str) -> tuple[Caller | None, Game | None]:
    """Whom the token belongs to and, if one round trip could fetch that too, their game."""
    if not on_postgresql():
        return identify(secret), None
    for row in fetch_prepared(_LOAD_WITH_TOKEN, [digest(secret), game_id]):
        token, game = row[: -len(_COLUMNS)], row[-len(_COLUMNS) :]
        return admit(secret, *token), Game.from_db("default", _COLUMNS, game) if game[0] else None
    return None, None


def store(game: Game, steps: Sequence[Step]) -> bool:
    """Saves the game and logs the steps that led there, unless another request came first.

    Every ending raises `version`, so an unchanged version also means that the game is active.
    """
    values = {name: getattr(game, name) for name in PROGRESS_FIELDS}
    version = game.version - len(steps)
    if on_postgresql():
        log = to_json([tuple(step) for step in steps]).decode()
        return bool(fetch_prepared(_STORE, [*values.values(), game.id, version, game.hints, log]))
    with transaction.atomic():
        unchanged = Game.objects.filter(pk=game.id, version=version, hints=game.hints)
        stored = bool(unchanged.update(**values))
        if stored:
            append_to_log(game, steps)
        return stored


def append_to_log(game: Game, steps: Sequence[Step]) -> None:
    Action.objects.bulk_create(Action(game=game, **step._asdict()) for step in steps)
