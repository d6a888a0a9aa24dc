"""What can be told about a daily deal without showing its board."""

from datetime import date, datetime
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Count, Q

from addiction.engine import Variant
from dailies.deals import daily_deal, earlier_daily
from dailies.mode import daily_games, date_of
from dailies.ranking import Ranking, daily_ranking
from dailies.streaks import DailyRecord
from games.models import Deal, Game
from games.play.locks import active_games
from games.play.lookup import current_games
from games.vocabulary import Status

CROWD = 1000
CROWD_CACHE_SECONDS = 60


class DailySummary(NamedTuple):
    date: date
    deal: Deal
    players: int
    wins: int
    game: Game | None
    streak: int | None
    ranking: Ranking


def daily_summary(
    variant: Variant, day: date, player_id: int | None, now: datetime
) -> DailySummary:
    deal = daily_deal(variant, day, player_id) if day == now.date() else earlier_daily(variant, day)
    game = streak = None
    if player_id is not None:
        game = current_games(player_id, now).filter(variant=variant.name, contest=str(day)).first()
        streak = daily_record(player_id, variant.name, now).streak
    ranking, turnout = daily_ranking(variant, day, player_id), _turnout(deal)
    # A turnout from the cache can be older than the ranking, which is a part of it.
    players, wins = max(turnout["players"], ranking.total), max(turnout["wins"], ranking.wins)
    return DailySummary(day, deal, players, wins, game, streak, ranking)


def daily_record(player_id: int, variant: str, now: datetime) -> DailyRecord:
    active = daily_games(active_games(player_id), variant)
    first_open_day = min(map(date_of, active), default=now.date())
    return DailyRecord.of(player_id, variant, now.date(), first_open_day)


def _turnout(deal: Deal) -> dict[str, int]:
    """Count the attempts and wins. A large count is slow, so it is kept for a minute."""
    key = f"turnout:{deal.pk}"
    turnout: dict[str, int] | None = cache.get(key)
    if turnout is None:
        ranked_win = Q(status=Status.WON, ranked=True)
        turnout = deal.games.aggregate(players=Count("*"), wins=Count("pk", filter=ranked_win))
        if turnout["players"] >= CROWD:
            cache.set(key, turnout, CROWD_CACHE_SECONDS)
    return turnout
