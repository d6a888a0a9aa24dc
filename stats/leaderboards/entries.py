"""Keeps a player's board entries equal to their figures. The caller holds the player's lock."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from accounts.models import Player
from stats.leaderboards.metrics import metrics_of
from stats.models import Delta, Entry, Figures


def relist(player: Player) -> None:
    """Lists or unlists the player on every board, as `is_listed` says."""
    _replace(player, player.entries.all(), entries_for(player, player.figures.all()))


def update_entries(player: Player, improved: Iterable[Figures]) -> None:
    if wanted := entries_for(player, improved):
        _replace(player, player.entries.filter(board__in=[e.board for e in wanted]), wanted)


def entries_for(player: Player, figures: Iterable[Figures]) -> list[Entry]:
    return [
        Entry(
            player=player,
            board=metric.board(row.variant, row.scope),
            score=metric.sign * getattr(row, metric.figure),
            game_id=UUID(source[0]),
            achieved_at=datetime.fromisoformat(source[1]),
        )
        for row in (figures if player.is_listed else ())
        for metric in metrics_of(row.scope)
        if (source := row.sources.get(metric.figure))
    ]


def places(entries: Iterable[Entry]) -> set[tuple[str, int, datetime, UUID]]:
    return {(entry.board, entry.score, entry.achieved_at, entry.game_id) for entry in entries}


def _replace(player: Player, stored: Iterable[Entry], wanted: list[Entry]) -> None:
    """Appends deltas instead of updating buckets, on which all players would queue."""
    old, new = places(stored), places(wanted)
    gone, come = old - new, new - old
    if gone:
        player.entries.filter(board__in=[board for board, *_ in gone]).delete()
    added = {board for board, *_ in come}
    Entry.objects.bulk_create(entry for entry in wanted if entry.board in added)
    Delta.objects.bulk_create(
        Delta(board=board, score=score, change=change)
        for changed, change in ((gone, -1), (come, 1))
        for board, score, *_ in changed
    )
