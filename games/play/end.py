"""How games end. Each ending is counted by `count_ending`, in the transaction that stores it."""

from collections.abc import Callable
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
from stats.figures.writing import record_result
from stats.models import Result
from stats.standing import Standing, standing

JUDGES: list[Callable[[Game, Result], None]] = []
"""A higher app adds its own. Each sees a judged win before it is counted, and may hold it."""


def count_ending(player: Player, game: Game) -> None:
    """The caller holds the player's lock and has just stored the ended game."""
    transaction.on_commit(partial(GAMES_ENDED.labels(game.variant, game.end_reason).inc, 1))
    mode = MODES[game.mode]
    if mode.personal:
        result = result_of(game)
        if result.won and result.wall_ms < settings.MIN_MS_PER_MOVE * game.moves:
            result.fair = False
        for judge in JUDGES if result.won and result.fair else ():
            judge(game, result)
        game.new_records = " ".join(record_result(player, result))
        game.result_id = result.pk
        copy_standing(game, result)
        game.save(update_fields=["ranked", "sanction", "new_records", "result_id"])
    mode.on_end(player, game)


def is_ranked(game: Game) -> bool:
    """As far as the game can tell without its result."""
    return MODES[game.mode].competitive and _standing(game) is Standing.RANKED


def copy_standing(game: Game, result: Result | None) -> None:
    found = _standing(game, result)
    game.ranked = MODES[game.mode].competitive and found is Standing.RANKED
    game.sanction = found if found in (Standing.HELD, Standing.VOIDED) else ""


def unranked_reason(game: Game) -> str | None:
    if game.ranked:
        return None
    if game.sanction or not MODES[game.mode].competitive:
        return game.sanction or Standing.MODE
    return Standing.TOO_FAST if is_ranked(game) else _standing(game)


def _standing(game: Game, result: Result | None = None) -> Standing:
    """On the boards, or in its contest, where a guest's game counts as anyone's."""
    mode = MODES[game.mode]
    merged = game.merged and not mode.contest
    return standing(competitive=mode.judged, merged=merged, hinted=game.hints > 0, result=result)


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
        fair=_standing(game) is Standing.RANKED,
        merged=game.merged,
    )


def give_up(player: Player, game: Game, reason: EndReason, at: datetime) -> None:
    """Ends a game for its player. The caller holds the locks of both, so nothing can race."""
    progress, step = advance(progress_of(game), Intent(ActionType.ABANDON), at)
    adopt(game, progress._replace(end_reason=reason))
    store(game, [step])
    count_ending(player, game)
