"""Between a game's row and its progress. On PostgreSQL loading and storing are one prepared
statement each, as the ORM costs more than the rest of a move; both forms pass the same tests."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction

from accounts.tokens import FIND_TOKEN, Caller, admit, digest, identify
from addiction.engine import VARIANTS, Board, Position
from core.database import fetch_one, fetch_prepared, on_postgresql
from games.models import STATE_FIELDS, Game
from games.play.log import append_to_log, appending
from games.play.state import Progress, Step
from games.refusals import NoSuchGame
from games.vocabulary import EndReason, Status

_OF_POSITION = [name for name in STATE_FIELDS if name in Position.__slots__ and name != "board"]
_OF_PROGRESS = [name for name in STATE_FIELDS if name in Progress._fields]
_state_in = attrgetter(*(f"position.{name}" for name in _OF_POSITION), *_OF_PROGRESS)
_state_of = attrgetter(*STATE_FIELDS)

_COLUMNS = [field.attname for field in Game._meta.concrete_fields]
_LOAD = f"SELECT {', '.join(_COLUMNS)} FROM games_game WHERE id = %s"
_LOAD_WITH_TOKEN = f"""
    SELECT token.*, game.* FROM ({FIND_TOKEN}) token
    LEFT JOIN ({_LOAD}) game ON game.player_id = token.player_id
"""
_STORE = f"""
    WITH stored AS (
        UPDATE games_game SET {", ".join(f"{name} = %s" for name in STATE_FIELDS)}
        WHERE id = %s AND version = %s AND {{condition}}
        RETURNING id, version, clock_ms, acted_at
    ) {{append}} RETURNING games_action.xmin::text
"""
"""It returns the number of its transaction, which marks the game's row too."""
_AS_LOADED = "player_id = %s AND hints = %s"
_AS_REMEMBERED = """xmin::text = %s AND (
    SELECT suspended_until IS NULL FROM accounts_player p
    WHERE p.id = (SELECT player_id FROM accounts_token t WHERE t.id = %s)
)"""


def progress_of(game: Game) -> Progress:
    position = Position(
        Board.from_text(VARIANTS[game.variant], game.board),
        game.seed,
        shuffle_version=game.shuffle_version,
        **values_of(game, _OF_POSITION),
    )
    return Progress(position, **values_of(game, _OF_PROGRESS))


def round_start(position: Position) -> Board:
    while position.trail:
        position = position.undo()
    return position.board


def adopt(game: Game, progress: Progress) -> None:
    """Sets every one of `STATE_FIELDS`."""
    vars(game).update(zip(_OF_POSITION + _OF_PROGRESS, _state_in(progress), strict=True))
    game.board = str(progress.position.board)
    if game.end_reason:
        game.status = Status.WON if game.end_reason == EndReason.SOLVED else Status.LOST
        game.expires_at = game.check_at = None
        return
    idle_at = game.acted_at + settings.IDLE_LIMIT
    deadline = min(idle_at, game.closes_at or idle_at)
    game.status, game.expires_at = Status.ACTIVE, deadline
    game.check_at = min(game.check_at or deadline, deadline)


def values_of(source: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def load(game_id: UUID, player_id: int) -> Game:
    game = fetch_one(Game, "id", game_id)
    if not game or game.player_id != player_id:
        raise NoSuchGame
    return game


@dataclass(frozen=True, slots=True)
class CallerAtGame(Caller):
    game: Game


def caller_at_game(game_id: UUID, secret: str) -> Caller | None:
    """Whom the token belongs to, with their game if one round trip can fetch both."""
    if not on_postgresql():
        return identify(secret)
    for row in fetch_prepared(_LOAD_WITH_TOKEN, [digest(secret), game_id]):
        token, game = (
            row[: -len(_COLUMNS)],
            Game.from_db("default", _COLUMNS, row[-len(_COLUMNS) :]),
        )
        found = admit(secret, *token)
        if not found or not game.id:
            return found
        return CallerAtGame(found.id, found.token_id, secret, game, suspended=found.suspended)
    return None


def store(game: Game, steps: Sequence[Step]) -> bool:
    """Saves the game and logs the steps that led there, unless another request came first.

    Every ending raises `version`, so an unchanged version also means that the game is active.
    """
    if on_postgresql():
        return _store_if(game, steps, _AS_LOADED, game.player_id, game.hints)
    with transaction.atomic():
        unchanged = Game.objects.filter(
            pk=game.id, player=game.player_id, version=game.version - len(steps), hints=game.hints
        )
        stored = bool(unchanged.update(**values_of(game, STATE_FIELDS)))
        if stored:
            append_to_log(game, steps)
        return stored


def store_guess(game: Game, steps: Sequence[Step], token_id: UUID) -> bool:
    """Only if nothing has written the row since its `stamp`, and the token may still write."""
    return _store_if(game, steps, _AS_REMEMBERED, game.stamp, token_id)


def confirm_stored(game: Game) -> None:
    """Waits until a synchronous standby has what was read, as a repeat's answer must.

    A primary that restarts shows commits that no standby has. A lock is the least write that waits.
    """
    if on_postgresql():
        fetch_prepared("SELECT FROM games_game WHERE id = %s FOR KEY SHARE", [game.id])


def _store_if(game: Game, steps: Sequence[Step], condition: str, *expected: Any) -> bool:
    append, logged = appending(game, steps)
    parameters = *_state_of(game), game.id, game.version - len(steps), *expected, *logged
    rows = fetch_prepared(_store_sql(condition, append), parameters)
    game.stamp = rows[0][0] if rows else None
    return bool(rows)


@cache
def _store_sql(condition: str, append: str) -> str:
    return _STORE.format(condition=condition, append=append)
