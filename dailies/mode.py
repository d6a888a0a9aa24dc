"""The rules of a daily's games. Their `contest` is the daily's date, as in `2026-11-30`."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Any

from django.db.models import QuerySet

from accounts.models import Player
from addiction.engine import Variant
from core.refusals import Conflict
from dailies.deals import daily_deal, earlier_daily, stored_dailies
from games.models import Deal, Game
from games.modes import DealWithdrawn, Mode, Practice
from games.refusals import NotYetAvailable
from games.requests import GameRequest
from stats.periods import daily_closes_at


class DailyClosed(Conflict):
    """That day's daily can no longer be started. Once it has closed it can be practised."""

    code = "daily_closed"


class Daily(Mode):
    name = "daily"
    competitive = True
    is_contest = True

    def deal(self, request: GameRequest, player_id: int, now: datetime) -> Deal:
        if request.contest not in (None, str(now.date())):
            raise DailyClosed
        return daily_deal(request.variant, now.date(), player_id)

    def attempt(self, games: QuerySet[Game], request: GameRequest, now: datetime) -> Game | None:
        """Without a date, return the latest daily that is still being played, or else today's."""
        dailies = daily_games(games, request.variant.name).order_by("contest")
        active = None if request.contest else dailies.filter(end_reason=None).last()
        return active or dailies.filter(contest=request.contest or str(now.date())).first()

    def after_start(self, player: Player, game: Game) -> None:
        if date_of(game) != game.started_at.date():  # Midnight passed while it waited for the lock.
            raise DealWithdrawn

    def public_deals(self, now: datetime) -> Iterable[Deal]:
        return stored_dailies([now.date() - timedelta(days=1), now.date()]).filter(
            closes_at__gt=now
        )

    def answer_fields(self, game: Game) -> dict[str, Any]:
        return {"daily_date": date_of(game)}

    def result_fields(self, game: Game) -> dict[str, Any]:
        return {"daily_date": date_of(game)}


def date_of(daily: Deal | Game) -> date:
    return date.fromisoformat(daily.contest or "")


def daily_games(games: QuerySet[Game], variant: str) -> QuerySet[Game]:
    # Every daily has a `contest`, but saying so lets the database use the index of attempts.
    return games.filter(mode=Daily.name, variant=variant, contest__isnull=False)


def daily_request(variant: Variant, day: date | None = None) -> GameRequest:
    return GameRequest(Daily.name, variant, contest=str(day) if day else None, contest_deal=0)


def practice_request(variant: Variant, day: date, now: datetime) -> GameRequest:
    """Return a request for a private copy of a daily that has closed."""
    if now < daily_closes_at(day):
        raise NotYetAvailable("A daily can be practised once it has closed.")
    return GameRequest(Practice.name, variant, seed=earlier_daily(variant, day).seed)
