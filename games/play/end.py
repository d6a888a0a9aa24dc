"""How games end. Each ending is counted by `count_ending`, in the transaction that stores it."""

from datetime import datetime
from functools import partial

from django.conf import settings
from django.db import transaction

from accounts.models import Player
from core.metrics import GAMES_ENDED
from games.models import Game
from games.modes import MODES
from games.orders import Intent
from games.play.state import advance, milliseconds
from games.play.storage import adopt, progress_of, store
from games.vocabulary import GIVEN_UP, ActionType, EndReason, Status
from stats.figures.standing import Standing, standing
from stats.figures.writing import record_result
from stats.models import Result


def count_ending(player: Player, game: Game) -> None:
    """The caller holds the player's lock and has just stored the ended game."""
    transaction.on_commit(partial(GAMES_ENDED.labels(game.variant, game.end_reason).inc, 1))
    mode = MODES[game.mode]
    if mode.personal:
        result = result_of(game)
        if result.won and result.wall_ms < settings.MIN_MS_PER_MOVE * game.moves:
            result.fair = False
        game.new_records = " ".join(record_result(player, result))
        game.ranked, game.result_id = is_ranked(game, result), result.pk
        game.save(update_fields=["ranked", "new_records", "result_id"])
    mode.on_end(player, game)


def is_ranked(game: Game, result: Result | None = None) -> bool:
    competitive = MODES[game.mode].competitive
    found = standing(
        competitive=competitive, merged=game.merged, hinted=game.hints > 0, result=result
    )
    return found is Standing.RANKED


def result_of(game: Game) -> Result:
    return Result(
        pk=game.result_id,
        player_id=game.player_id,
        game_id=game.id,
        variant=game.variant,
        ended_at=game.acted_at,
        won=game.status == Status.WON,
        abandoned=game.end_reason in GIVEN_UP,
        moves=game.moves,
        peak=game.peak,
        play_ms=game.clock_ms if game.timed and game.clock_ms else None,  # no game takes no time
        wall_ms=milliseconds(game.started_at, game.acted_at),
        competitive=MODES[game.mode].competitive,
        daily_date=game.daily_date,
        fair=is_ranked(game),
        merged=game.merged,
    )


def give_up(player: Player, game: Game, reason: EndReason, at: datetime) -> None:
    """Ends a game for its player. The caller holds the locks of both, so nothing can race."""
    progress, step = advance(progress_of(game), Intent(ActionType.ABANDON), at)
    adopt(game, progress._replace(end_reason=reason))
    store(game, [step])
    count_ending(player, game)
