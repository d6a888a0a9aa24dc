"""Reads a page of a leaderboard."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import F

from accounts.following import follows
from api.paging import Page, Pager
from stats.histogram import BEYOND_ALL, count_better
from stats.models import Entry

ORDER = ("score", "achieved_at", "player_id")


@dataclass(frozen=True)
class Standings:
    page: Page[Any]
    me: Any | None
    ranks: dict[int, int]
    """By score, for the page and `me`."""
    total: int


def standings(
    board: str,
    limit: int,
    *,
    cursor: str | None = None,
    player_id: int | None = None,
    around_me: bool = False,
    following: bool = False,
    using: str = "default",
) -> Standings:
    entries = Entry.objects.using(using).filter(board=board)
    if following and player_id:
        followed = follows(player_id).values_list("followed_id", flat=True)
        entries = entries.filter(player__in=[player_id, *followed])
    rows = entries.annotate(username=F("player__username")).values_list(
        *ORDER, "game_id", "username", named=True
    )
    me = next(iter(rows.filter(player=player_id)), None) if player_id else None
    pager = Pager(rows, ORDER)
    page = pager.around(me, limit) if me and around_me and not cursor else pager.page(limit, cursor)
    scores = [row.score for row in page.rows]
    if following:
        circle = sorted(entries.values_list("score", flat=True))
        shown = [*scores, me.score] if me else scores
        return Standings(page, me, {s: bisect_left(circle, s) + 1 for s in shown}, len(circle))
    ranks, total = _ranks(board, scores, me.score if me else None, using)
    return Standings(page, me, ranks, total)


def _ranks(
    board: str, scores: Sequence[int], mine: int | None, using: str
) -> tuple[dict[int, int], int]:
    """Only the page's first score may have ties before the page; later ranks follow by counting."""
    first = scores[0] if scores else 0
    asked = [BEYOND_ALL, first, first + 1, *([] if mine is None else [mine])]
    total, before_first, through_first, *before_mine = count_better(board, asked, using)
    ranks = {first: before_first + 1}
    for rank, score in enumerate(scores[scores.count(first) :], start=through_first + 1):
        ranks.setdefault(score, rank)
    if mine is not None:
        ranks.setdefault(mine, before_mine[0] + 1)
    return ranks, total
