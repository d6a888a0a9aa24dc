"""Applies a player's actions, all or none, and exactly once however often they are sent."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from addiction import engine
from core.refusals import Refusal
from games import refusals
from games.models import Game
from games.orders import Intent
from games.play.end import count_ending
from games.play.locks import locked_player
from games.play.log import read_log
from games.play.lookup import current_game
from games.play.quota import check_quota_in_play
from games.play.state import Progress, Step, advance
from games.play.storage import adopt, confirm_stored, progress_of, store
from games.vocabulary import ActionType, EndReason


class Acted(NamedTuple):
    game: Game
    progress: Progress
    """The game's, whose board has worked out its legal moves already."""
    at: datetime


def act(
    game_id: UUID,
    player_id: int,
    intents: Sequence[Intent],
    version: int | None,
    game: Game | None = None,
) -> Acted:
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
                progress_of(game), intents, now, start=done, secret_seed=game.seed_is_secret(now)
            )
        except refusals.GameConflict as conflict:
            conflict.members["game"] = game
            raise
        if not steps:
            confirm_stored(game)
            return Acted(game, progress, now)
        check_quota_in_play(game, steps, now)
        adopt(game, progress)
        if _store_ending(game, steps, now) if game.end_reason else store(game, steps):
            return Acted(game, progress, timezone.now())  # by when an ending may have closed a cup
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
                raise refusals.IllegalMove("Send the redeal first: its cards are not known yet.")
            progress, step = advance(progress, intents[index], now)
        except (engine.RuleError, Refusal) as error:
            refusal = _as_refusal(error)
            refusal.members["index"] = index
            raise refusal from None
        steps.append(step)
    return progress, steps


def _store_ending(game: Game, steps: Sequence[Step], now: datetime) -> bool:
    with locked_player(game.player_id, now) as player:
        stored = store(game, steps)
        if stored:
            count_ending(player, game)
        return stored


def _already_logged(game: Game, intents: Sequence[Intent], version: int | None) -> int:
    """How many of the actions an earlier copy of this request has applied."""
    if version is None or version == game.version:
        return 0
    if version > game.version:
        raise refusals.VersionConflict(f"The game is only at version {game.version}.")
    logged = read_log(game, range(version + 1, version + 1 + len(intents)))
    for index, (step, intent) in enumerate(zip(logged, intents, strict=False)):
        if not _is_same(step, intent):
            raise conflict_at(game, version + index)(index=index)
    return len(logged)


def conflict_at(game: Game, version: int) -> type[refusals.GameConflict]:
    """For a request that expects another version. An expiry is no other device's move."""
    cut_short = game.end_reason == EndReason.EXPIRED
    return (
        refusals.GameOver if cut_short and version == game.version - 1 else refusals.VersionConflict
    )


def _is_same(step: Step, intent: Intent) -> bool:
    return (
        step.type == intent.type
        and intent.card in (None, step.card)
        and intent.target in (None, step.target)
        # Where no card was sent, `from` is what names it.
        and (intent.card is not None or intent.source in (None, step.source))
    )


def _as_refusal(error: engine.RuleError | Refusal) -> Refusal:
    match error:
        case Refusal():
            return error
        case engine.AmbiguousMove():
            return refusals.AmbiguousMove(str(error), candidates=list(error.candidates))
        case engine.NothingToUndo():
            return refusals.NothingToUndo(str(error))
        case engine.NoRedealsLeft():
            return refusals.NoRedealsLeft(str(error))
    return refusals.IllegalMove(str(error))
