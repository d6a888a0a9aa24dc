"""What can be told about a daily deal without showing its board."""

from datetime import date, datetime
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Count, Min, Q

from addiction.engine import Variant
from games.deals.daily import daily_deal, earlier_daily
from games.models import Deal, Game
from games.play.locks import active_games
from games.play.lookup import current_games
from games.vocabulary import Status
from stats.figures.streaks import DailyRecord

CROWD = 1000
CROWD_CACHE_SECONDS = 60


class DailySummary(NamedTuple):
    deal: Deal
    players: int
    wins: int
    game: Game | None
    streak: int | None


def daily_summary(
    variant: Variant, day: date, player_id: int | None, now: datetime
) -> DailySummary:
    deal = daily_deal(variant, day, player_id) if day == now.date() else earlier_daily(variant, day)
    game = streak = None
    if player_id is not None:
        game = current_games(player_id, now).filter(variant=variant.name, daily_date=day).first()
        streak = daily_record(player_id, variant.name, now).streak
    return DailySummary(deal, game=game, streak=streak, **_turnout(deal))


def daily_record(player_id: int, variant: str, now: datetime) -> DailyRecord:
    playing = active_games(player_id).filter(variant=variant)
    first = playing.aggregate(first=Min("daily_date"))["first"]
    return DailyRecord.of(player_id, variant, now.date(), first or now.date())


def _turnout(deal: Deal) -> dict[str, int]:
    """Exact while it is small. Counting a crowd is slow, so its figure may be a minute old."""
    key = f"turnout:{deal.pk}"
    turnout: dict[str, int] | None = cache.get(key)
    if turnout is None:
        ranked_win = Q(status=Status.WON, ranked=True)
        turnout = deal.games.aggregate(players=Count("*"), wins=Count("pk", filter=ranked_win))
        if turnout["players"] >= CROWD:
            cache.set(key, turnout, CROWD_CACHE_SECONDS)
    return turnout
