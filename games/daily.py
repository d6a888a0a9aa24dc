"""What can be told about a daily deal without showing its board."""

from datetime import date, datetime

from django.core.cache import cache
from django.db.models import Count, Q

from addiction.engine import Variant, seed_hash
from api.problems import NotFound
from api.rendering import Json
from games.deals import daily_deal, stored_daily
from games.models import Deal, daily_closes_at
from games.presenting import game_json
from games.queries import current_games
from games.vocabulary import Mode, Status
from stats.queries import daily_streak

CROWD = 1000
CROWD_CACHE_SECONDS = 60


def daily_summary(variant: Variant, day: date, player_id: int | None, now: datetime) -> Json:
    deal = daily_deal(variant, day, player_id) if day == now.date() else stored_daily(variant, day)
    if deal is None:
        raise NotFound("There was no daily deal on that date.")
    closes_at = daily_closes_at(day)
    summary = {
        "variant": variant.name,
        "date": day,
        "closes_at": closes_at,
        **_turnout(deal),
        "seed_hash": seed_hash(deal.seed),
        "seed": deal.seed if now >= closes_at else None,
        "game": None,
        "streak": None,
    }
    if player_id is not None:
        dailies = current_games(player_id, now).filter(variant=variant.name, mode=Mode.DAILY)
        if game := dailies.filter(daily_date=day).first():
            summary["game"] = game_json(game, now)
        open_day = dailies.filter(status=Status.ACTIVE).values_list("daily_date", flat=True).first()
        summary["streak"] = daily_streak(player_id, variant.name, open_day or now.date())
    return summary


def _turnout(deal: Deal) -> Json:
    """Exact while it is small. Counting a crowd is slow, so its figure may be a minute old."""
    key = f"turnout:{deal.pk}"
    turnout: Json | None = cache.get(key)
    if turnout is None:
        ranked_win = Q(status=Status.WON, ranked=True)
        turnout = deal.games.aggregate(players=Count("*"), wins=Count("pk", filter=ranked_win))
        if turnout["players"] >= CROWD:
            cache.set(key, turnout, CROWD_CACHE_SECONDS)
    return turnout
