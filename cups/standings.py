"""Reads a page of a cup's standings."""

from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import F

from accounts.locking import PlayerGone
from core.database import snapshot
from core.paging import Page, Pager
from core.shares import Share, claim
from cups.models import Cup, CupStatus, Seat
from cups.terms import MOST_PLAYERS
from games.play.locks import settle
from stats.leaderboards.pages import ranks_of


class Standings(NamedTuple):
    page: Page[Any]
    me: Any | None
    ranks: dict[int, int]
    """By score, for the page and `me`."""
    total: int


def standings(
    cup: Cup, limit: int, cursor: str | None, player_id: int | None, around_me: bool
) -> Standings:
    seats = Seat.objects.filter(board=cup.board).annotate(username=F("player__username"))
    rows = seats.values_list(
        "id", "score", "player_id", "username", "games", "finished", named=True
    )
    with snapshot():  # or a game that ends meanwhile would be in the ranks, but not the rows
        me = rows.filter(cup=cup, player=player_id).first() if player_id else None
        page = Pager(rows, ("score", "id")).page(limit, cursor, around=me if around_me else None)
        scores = [row.score for row in page.rows]
        return Standings(page, me, *ranks_of(cup.board, scores, me.score if me else None))


def settled(cup: Cup, now: datetime) -> Cup:
    """Once it has closed, with its last games expired. A crowd's are left to the expiry job."""
    if cup.status(now) is CupStatus.CLOSED and cup.players <= MOST_PLAYERS:
        for player_id in cup.seats.filter(playing=True).values_list("player", flat=True):
            claim(Share.BULK)
            with suppress(PlayerGone):
                settle(player_id, now)
        cup.refresh_from_db()
    return cup
