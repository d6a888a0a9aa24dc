"""One deal for each variant and date."""

from datetime import date, datetime, timedelta

from django.utils import timezone

from addiction.engine import VARIANTS, Variant
from addiction.grading import Difficulty, difficulties
from core.refusals import NotFound
from games.deals.seeds import seeded_deal
from games.deals.stock import proved_deal, winnable_deal
from games.models import Deal
from games.refusals import NotYetAvailable
from stats.periods import daily_closes_at

WEEK = (*[Difficulty.EASY] * 2, *[Difficulty.MEDIUM] * 3, *[Difficulty.HARD] * 2)
"""From Monday on."""


def stored_daily(variant: Variant, day: date) -> Deal | None:
    return Deal.objects.filter(variant=variant.name, daily_date=day).first()


def daily_deal(variant: Variant, day: date, player_id: int | None) -> Deal:
    return stored_daily(variant, day) or _adopt_daily(
        winnable_deal(variant, daily_difficulty(variant, day), player_id), day
    )


def daily_difficulty(variant: Variant, day: date) -> Difficulty | None:
    difficulty = WEEK[day.weekday()]
    return difficulty if difficulty in difficulties(variant) else None


def earlier_daily(variant: Variant, day: date) -> Deal:
    if deal := stored_daily(variant, day):
        return deal
    raise NotFound("There was no daily deal on that date.")


def past_daily(variant: Variant, day: date, now: datetime) -> Deal:
    """A private copy, for practice."""
    if now < daily_closes_at(day):
        raise NotYetAvailable("A daily can be practised once it has closed.")
    daily = earlier_daily(variant, day)
    return seeded_deal(variant, daily.seed, winnable=daily.winnable, difficulty=daily.difficulty)


def prepare_dailies() -> bool:
    """Today's and tomorrow's, so that nobody waits for a search at midnight."""
    today = timezone.now().date()
    for day in (today, today + timedelta(days=1)):
        for variant in VARIANTS.values():
            if not stored_daily(variant, day):
                _adopt_daily(proved_deal(variant, daily_difficulty(variant, day)), day)
                return True
    return False


def _adopt_daily(deal: Deal, day: date) -> Deal:
    """When first requests race, the database keeps one deal and all of them get that."""
    deal.daily_date = day
    Deal.objects.bulk_create([deal], ignore_conflicts=True)
    return Deal.objects.get(variant=deal.variant, daily_date=day)
