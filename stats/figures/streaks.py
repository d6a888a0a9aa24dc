from datetime import date, timedelta
from typing import NamedTuple, Self

from stats.figures.standing import counts
from stats.models import Result

DAY = timedelta(days=1)


class DailyRecord(NamedTuple):
    results: dict[date, Result]
    """Oldest first."""
    streaks: dict[date, int]
    """For each date with a ranked win, how many such dates in a row it ends."""
    streak: int

    @classmethod
    def of(cls, player_id: int, variant: str, open_day: date) -> Self:
        """`open_day` breaks no streak while it can still be won."""
        own = Result.objects.filter(player=player_id, variant=variant, merged=False)
        results = {
            each.daily_date: each
            for each in own.exclude(daily_date=None).order_by("daily_date")
            if each.daily_date
        }
        streaks: dict[date, int] = {}
        for day, result in results.items():
            if result.won and counts(result):
                streaks[day] = streaks.get(day - DAY, 0) + 1
        return cls(
            results, streaks, streaks.get(open_day if open_day in results else open_day - DAY, 0)
        )
