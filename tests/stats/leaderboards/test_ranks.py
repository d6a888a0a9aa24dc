"""Every rank against a plain sort."""

from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from stats.leaderboards import histogram
from stats.leaderboards.entries import update_entries
from stats.leaderboards.pages import standings
from stats.models import Bucket, Delta, Entry, Figures
from stats.totals import Totals

START = datetime(2026, 1, 1, tzinfo=UTC)
BUCKET_EDGES = [(1 << shift) + step for shift in (6, 12, 18, 24, 30, 40) for step in (-1, 0, 1)]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("figure", "metric", "sign"), [("wins", "wins", -1), ("fastest_time_ms", "fastest_time", 1)]
)
def test_ranks_equal_a_plain_sort(db, monkeypatch, seed, figure, metric, sign):
    monkeypatch.setattr(histogram, "FOLD_BATCH", 25)
    random, board, latest = Random(seed), f"mini:{metric}:all", {}
    players = Player.objects.bulk_create(Player(username=f"p{number}") for number in range(40))
    for _ in range(120):
        player, at = random.choice(players), START + timedelta(microseconds=random.randrange(3))
        value = random.choice([1, 48, 48, random.choice(BUCKET_EDGES), random.randrange(1 << 26)])
        totals = Totals(**{figure: value}, sources={figure: [str(uuid4()), at.isoformat()]})
        update_entries(player, [Figures.of(player, "mini", "all", totals)])
        latest[player.pk] = (sign * value, at, player.pk)
        if random.random() < 0.05:
            histogram.fold_deltas()
    ordered = sorted(latest.values())
    scores = [score for score, *_ in ordered]
    expected = [(scores.index(score) + 1, player_id) for score, _, player_id in ordered]

    def shown(found):
        assert found.total == len(expected)
        return [(found.ranks[row.score], row.player_id) for row in found.page.rows]

    pages = [standings(board, 7)]
    while pages[-1].page.next:
        pages.append(standings(board, 7, cursor=pages[-1].page.next))
    assert [row for page in pages for row in shown(page)] == expected
    while histogram.fold_deltas():
        pass
    for place, (rank, player_id) in enumerate(expected):
        alone = standings(board, 1, player_id=player_id)
        assert alone.ranks[alone.me.score] == rank
        first = min(max(place - 1, 0), len(expected) - 4)
        assert (
            shown(standings(board, 4, player_id=player_id, around_me=True)) == expected[first:][:4]
        )
    assert not list(histogram.corrections(Entry))
    assert not Bucket.objects.filter(count__lte=0).exists()


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_folding_clears_its_deleted_rows_away():
    count = histogram.VACUUM_EVERY
    Delta.objects.bulk_create(Delta(board="b", score=5, change=1) for _ in range(count))
    with CaptureQueriesContext(connection) as statements:
        histogram.fold_deltas()
    assert statements[-1]["sql"].startswith("VACUUM")
    assert histogram.count_better("b", [5, 6]) == [0, count]
