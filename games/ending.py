"""How games end. Each ending is counted by `count_ending`, in the transaction that stores it."""

from datetime import datetime
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.locking import PlayerGone, locked_player
from accounts.models import Player
from api.metrics import GAMES_ENDED
from games.models import Game
from games.progress import Intent, advance, milliseconds
from games.storage import store
from games.vocabulary import COMPETITIVE, GIVEN_UP, ActionType, EndReason, Mode, Status
from stats.actions import record_result
from stats.models import Result

EXPIRY_BATCH = 100


def count_ending(player: Player, game: Game) -> None:
    """The caller holds the player's lock and has just stored the ended game."""
    transaction.on_commit(partial(GAMES_ENDED.labels(game.variant, game.end_reason).inc, 1))
    if game.mode == Mode.CUSTOM:
        return
    result = result_of(game)
    if result.won and result.wall_ms < settings.MIN_MS_PER_MOVE * game.moves:
        game.ranked = result.fair = False
    game.new_records = " ".join(record_result(player, result))
    game.result_id = result.pk
    game.save(update_fields=["ranked", "new_records", "result_id"])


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
        competitive=game.mode in COMPETITIVE,
        daily_date=game.daily_date,
        fair=game.ranked,
    )


def give_up(player: Player, game: Game, reason: EndReason, at: datetime) -> None:
    """Ends a game for its player. The caller holds the locks of both, so nothing can race."""
    progress, step = advance(game.progress, Intent(ActionType.ABANDON), at)
    game.adopt(progress._replace(end_reason=reason))
    store(game, [step])
    count_ending(player, game)


def active_games(player_id: int) -> QuerySet[Game]:
    return Game.objects.filter(player=player_id, status=Status.ACTIVE)


def expire_overdue(player_id: int, now: datetime) -> None:
    """Ends the player's overdue games at their deadlines, in a transaction of its own.

    Call it before anything that shows or changes their games or figures.
    """
    overdue = active_games(player_id).filter(expires_at__lte=now)
    if not overdue.exists():
        return
    with locked_player(player_id) as player:
        for game in overdue.select_for_update(no_key=True).order_by("expires_at", "started_at"):
            give_up(player, game, EndReason.EXPIRED, game.expires_at or now)


def expire_due_games() -> bool:
    now = timezone.now()
    due = Game.objects.filter(status=Status.ACTIVE, check_at__lte=now)
    batch = list(due.order_by("check_at").values_list("pk", "player_id")[:EXPIRY_BATCH])
    for game_id, player_id in batch:
        try:
            expire_overdue(player_id, now)
        except PlayerGone:
            continue
        due.filter(pk=game_id).update(check_at=F("expires_at"))
    return len(batch) == EXPIRY_BATCH
