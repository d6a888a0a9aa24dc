"""A month of a player's dailies."""

from calendar import monthrange
from datetime import date, datetime
from typing import NamedTuple

from addiction.engine import Variant
from games.models import Deal, Game
from games.play.lookup import current_games
from games.vocabulary import ModeName, Status
from stats.periods import midnight


class Day(NamedTuple):
    date: date
    attempt: Game | None
    practice_won: bool


def calendar(player_id: int, variant: Variant, first: date, now: datetime) -> list[Day]:
    """The days of the month that had a daily, and today."""
    last = min(first.replace(day=monthrange(first.year, first.month)[1]), now.date())
    month = {"variant": variant.name, "daily_date__range": (first, last)}
    games = current_games(player_id, now)
    attempts = {game.daily_date: game for game in games.filter(**month)}
    deals = Deal.objects.filter(**month)
    practice = games.filter(
        started_at__gte=midnight(first),
        variant=variant.name,
        mode=ModeName.PRACTICE,
        status=Status.WON,
        seed__in=deals.values("seed"),
    )
    won = set(practice.values_list("seed", flat=True))
    practised = {deal.daily_date: deal.revealed_seed(now) in won for deal in deals}
    days = {day for day in practised if day} | ({last} & {now.date()})
    return [Day(day, attempts.get(day), practised.get(day, False)) for day in sorted(days)]
