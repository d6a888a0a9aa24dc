from datetime import date, timedelta

from stats.figures.standing import counts
from stats.models import Result


def daily_streak(player_id: int, variant: str, open_day: date) -> int:
    """Consecutive dates with a ranked win. `open_day` breaks nothing while it can still be won."""
    results = Result.objects.filter(
        player=player_id, variant=variant, daily_date__isnull=False, merged=False
    )
    won = {result.daily_date: result.won and counts(result) for result in results}
    day = open_day if open_day in won else open_day - timedelta(days=1)
    streak = 0
    while won.get(day - timedelta(days=streak)):
        streak += 1
    return streak
