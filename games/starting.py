"""Starts games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

from django.db.models import QuerySet
from django.utils import timezone

from accounts.locking import locked_player
from addiction.engine import Board, Variant
from api.metrics import GAMES_STARTED
from api.rendering import to_json
from games import deals
from games.ending import active_games, count_ending, expire_overdue, give_up
from games.models import Deal, Game
from games.playing import apply
from games.presenting import game_json
from games.problems import (
    GameActive,
    GameConflict,
    IdempotencyKeyReused,
    IllegalMove,
    UnplayableDeal,
)
from games.progress import Intent, Progress, Step
from games.storage import append_to_log
from games.vocabulary import COMPETITIVE, EndReason, Mode


@dataclass(frozen=True)
class Order:
    """What a player asks to be dealt."""

    variant: Variant
    winnable: bool = False
    daily: bool = False
    seed: str | None = None
    board: Board | None = None
    actions: Sequence[Intent] = ()
    replace: bool = True
    played_at: datetime | None = None

    @property
    def mode(self) -> Mode:
        if self.board:
            return Mode.CUSTOM
        if self.seed:
            return Mode.PRACTICE
        return Mode.DAILY if self.daily else Mode.STANDARD

    @property
    def digest(self) -> str:
        """The same for two spellings of one request. It is stored, so it must not change."""
        actions = [
            [a.type, a.card, *(a.source or [None]), *(a.target or [None]), a.elapsed_ms]
            for a in self.actions
        ]
        deal = [self.variant.name, self.winnable, self.daily, self.seed, str(self.board or "")]
        later_fields = [{"played_at": self.played_at}] if self.played_at else []
        return sha256(to_json([*deal, actions, self.replace, *later_fields])).hexdigest()


def start_game(player_id: int, order: Order, key: str | None = None) -> tuple[Game, bool]:
    """The game, and False if it is a daily that the player had opened before."""
    if order.winnable or order.daily:  # spare the stock or a search where no deal is needed
        now = timezone.now()
        expire_overdue(player_id, now)
        if earlier := _earlier_game(player_id, order, key, now):
            return earlier
        _check_replaceable(_slot(player_id, order).first(), order, now)
    deal = _deal(order, player_id)
    now = timezone.now()  # after any search, as the ranked clock starts here
    expire_overdue(player_id, now)
    with locked_player(player_id) as player:
        if earlier := _earlier_game(player_id, order, key, now):
            return earlier
        progress, steps = _played(deal, order.actions, now)
        slot = _slot(player_id, order).select_for_update(no_key=True)
        if not progress.end_reason and (active := slot.first()):
            _check_replaceable(active, order, now)
            give_up(player, active, EndReason.REPLACED, now)
        if deal.pk is None:
            deal.save()
        game = new_game(player_id, deal, order, key, now)
        game.adopt(progress)
        game.save(force_insert=True)
        append_to_log(game, steps)
        if game.end_reason:
            count_ending(player, game)
    GAMES_STARTED.labels(game.variant, game.mode).inc()
    return game, True


def _earlier_game(
    player_id: int, order: Order, key: str | None, now: datetime
) -> tuple[Game, bool] | None:
    games = Game.objects.filter(player=player_id)
    if key and (game := games.filter(idempotency_key=key).first()):
        if game.request_digest != order.digest:
            raise IdempotencyKeyReused
        return game, not order.daily
    if order.daily:
        dailies = games.filter(variant=order.variant.name, daily_date__isnull=False)
        latest = dailies.order_by("daily_date").last()
        if (
            latest
            and latest.daily_date
            and (not latest.end_reason or latest.daily_date >= now.date())
        ):
            return latest, False
    return None


def _slot(player_id: int, order: Order) -> QuerySet[Game]:
    return active_games(player_id).filter(variant=order.variant.name, mode=order.mode)


def _check_replaceable(active: Game | None, order: Order, now: datetime) -> None:
    if active and not (order.replace or order.daily):
        raise GameActive(game=game_json(active, now))


def _deal(order: Order, player_id: int) -> Deal:
    variant = order.variant
    if order.board:
        seed = order.seed or deals.draw_seed()
        return Deal(variant=variant.name, seed=seed, board=str(order.board))
    if order.seed:
        return deals.seeded_deal(variant, order.seed)
    if order.daily:
        return deals.daily_deal(variant, timezone.now().date(), player_id)
    return deals.winnable_deal(variant, player_id) if order.winnable else deals.random_deal(variant)


def _played(deal: Deal, actions: Sequence[Intent], now: datetime) -> tuple[Progress, list[Step]]:
    position = deal.position
    if position.is_won:
        raise UnplayableDeal("That board is already solved.")
    if position.is_lost:
        raise UnplayableDeal("In that deal no card can move, and there is no redeal.")
    try:
        return apply(Progress.start(position, now), actions, now)
    except GameConflict as conflict:
        # A 409 comes with the current game, and a refused upload leaves none.
        raise IllegalMove(conflict.detail, **conflict.members) from None


def new_game(player_id: int, deal: Deal, order: Order, key: str | None, now: datetime) -> Game:
    return Game(
        player_id=player_id,
        deal=deal,
        mode=order.mode,
        started_at=now,
        played_at=order.played_at and min(order.played_at, now),
        idempotency_key=key,
        request_digest=order.digest if key else "",
        variant=deal.variant,
        seed=deal.seed,
        seed_drawn=order.seed is None,
        shuffle_version=deal.shuffle_version,
        winnable=deal.winnable,
        daily_date=deal.daily_date,
        timed=not order.actions or order.actions[-1].elapsed_ms is not None,
        ranked=order.mode in COMPETITIVE,
    )
