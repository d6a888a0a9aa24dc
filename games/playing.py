"""Applies a player's actions, all or none, and exactly once however often they are sent."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from accounts.locking import locked_player
from addiction import engine
from api.problems import Problem
from api.rendering import Json
from games import problems
from games.ending import count_ending, expire_overdue
from games.models import Action, Game
from games.presenting import game_json, move_json
from games.progress import Intent, Progress, Step, advance
from games.queries import current_game
from games.storage import store
from games.vocabulary import ActionType


def act(
    game_id: UUID,
    player_id: int,
    intents: Sequence[Intent],
    version: int | None,
    game: Game | None = None,
) -> Json:
    """The game after these actions. A refusal carries the `index` of the action refused.

    Pass the `game` if it has just been loaded.
    """
    while True:  # a failed store means that another request succeeded, so this ends
        now = timezone.now()
        if game is None or game.is_overdue(now):
            game = current_game(game_id, player_id, now)
        try:
            done = _already_logged(game, intents, version)
            progress, steps = apply(
                game.progress, intents, now, start=done, secret_seed=game.seed_is_secret(now)
            )
        except problems.GameConflict as conflict:
            conflict.members["game"] = game_json(game, now)
            raise
        if not steps:
            return game_json(game, now)
        game.adopt(progress)
        if _store_ending(game, steps, now) if game.end_reason else store(game, steps):
            return game_json(game, now, progress)
        game = None


def apply(
    progress: Progress,
    intents: Sequence[Intent],
    now: datetime,
    *,
    start: int = 0,
    secret_seed: bool = False,
) -> tuple[Progress, list[Step]]:
    steps, stored_round = [], progress.position.round
    for index in range(start, len(intents)):
        try:
            unseen = secret_seed and progress.position.round > stored_round
            if unseen and intents[index].type == ActionType.MOVE:
                # Any verdict on this move would tell of a shuffle that a refusal then takes back.
                raise problems.IllegalMove("Send the redeal first: its cards are not known yet.")
            progress, step = advance(progress, intents[index], now)
        except (engine.RuleError, Problem) as error:
            problem = _as_problem(error)
            problem.members["index"] = index
            raise problem from None
        steps.append(step)
    return progress, steps


def _store_ending(game: Game, steps: Sequence[Step], now: datetime) -> bool:
    expire_overdue(game.player_id, now)  # those games ended earlier, which matters to a streak
    with locked_player(game.player_id) as player:
        stored = store(game, steps)
        if stored:
            count_ending(player, game)
        return stored


def _already_logged(game: Game, intents: Sequence[Intent], version: int | None) -> int:
    """How many of the actions an earlier copy of this request has applied."""
    if version is None or version == game.version:
        return 0
    if version > game.version:
        raise problems.VersionConflict(f"The game is only at version {game.version}.")
    logged = list(game.log.filter(seq__gt=version)[: len(intents)])
    board = game.progress.position.board
    for index, (action, intent) in enumerate(zip(logged, intents, strict=False)):
        if not _is_same(action, intent, board):
            raise problems.VersionConflict(index=index)
    return len(logged)


def _is_same(action: Action, intent: Intent, board: engine.Board) -> bool:
    source, target = (
        None if at is None else board.cell(at) for at in (action.source, action.target)
    )
    return (
        action.type == intent.type
        and intent.card in (None, action.card)
        and intent.target in (None, target)
        # Where no card was sent, `from` is what names it.
        and (intent.card is not None or intent.source in (None, source))
    )


def _as_problem(error: engine.RuleError | Problem) -> Problem:
    match error:
        case Problem():
            return error
        case engine.AmbiguousMove():
            candidates = [move_json(move) for move in error.candidates]
            return problems.AmbiguousMove(str(error), candidates=candidates)
        case engine.NothingToUndo():
            return problems.NothingToUndo(str(error))
        case engine.NoRedealsLeft():
            return problems.NoRedealsLeft(str(error))
    return problems.IllegalMove(str(error))
