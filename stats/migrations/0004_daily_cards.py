from typing import Any

from django.db import migrations, transaction

BATCH = 2000
TIME_BITS = 27


def list_stored_dailies(apps: Any, schema_editor: Any) -> None:
    """In short transactions, and so that it can run again after being cut off."""
    Result, Entry, Delta = (apps.get_model("stats", name) for name in ("Result", "Entry", "Delta"))
    counted = Result.objects.filter(
        daily_date__isnull=False,
        fair=True,
        voided_at=None,
        held=False,
        player__username__isnull=False,
        player__delisted=False,
        player__suspended_until=None,
    ).order_by("pk")
    last = 0
    while results := list(counted.filter(pk__gt=last)[:BATCH]):
        entries = [
            Entry(
                player_id=result.player_id,
                board=f"{result.variant}:daily_cards:{result.daily_date}",
                score=(-result.peak << TIME_BITS) + min(result.wall_ms, (1 << TIME_BITS) - 1),
                achieved_at=result.ended_at,
                game_id=result.game_id,
            )
            for result in results
        ]
        with transaction.atomic():
            stored = Entry.objects.filter(
                player__in={entry.player_id for entry in entries},
                board__in={entry.board for entry in entries},
            )
            listed = set(stored.values_list("player", "board"))
            new = Entry.objects.bulk_create(
                entry for entry in entries if (entry.player_id, entry.board) not in listed
            )
            Delta.objects.bulk_create(
                Delta(board=entry.board, score=entry.score, change=1) for entry in new
            )
        last = results[-1].pk


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("stats", "0003_fair_play"), ("accounts", "0005_fair_play")]

    operations = [migrations.RunPython(list_stored_dailies, migrations.RunPython.noop)]
