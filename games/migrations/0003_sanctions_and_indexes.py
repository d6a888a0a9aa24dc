from functools import partial
from typing import Any

from django.db import migrations, models

from core.upgrading import Analyze, BuildIndex, BuildUniqueIndex, DropUniqueIndex, Fill, briefly

BATCH = 500


def note_sanctions(apps: Any) -> None:
    """Release 1.0.0 voids and restores a game by its result and its `ranked` alone."""
    games = apps.get_model("games", "Game").objects
    voided = apps.get_model("stats", "Result").objects.filter(fair=True, voided_at__isnull=False)
    unnoted = games.filter(sanction="", ranked=False)
    _set(unnoted, list(voided.values_list("game_id", flat=True)), "voided")
    restored = games.filter(sanction="voided", ranked=True)
    _set(restored, list(restored.values_list("pk", flat=True)), "")


def _set(games: Any, ids: list[Any], sanction: str) -> None:
    for start in range(0, len(ids), BATCH):
        briefly(partial(games.filter(pk__in=ids[start : start + BATCH]).update, sanction=sanction))


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("games", "0002_columns_and_tables"), ("stats", "0002_columns")]

    operations = [
        Analyze("deal"),
        Analyze("game"),
        BuildIndex(
            model_name="game",
            index=models.Index(fields=["started_at"], name="game_by_start"),
        ),
        BuildIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("status", "active")), fields=["player"], name="game_in_play"
            ),
        ),
        BuildIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("packed", False)), fields=["started_at"], name="game_to_pack"
            ),
        ),
        BuildIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("sanction", ""), _negated=True),
                fields=["sanction", "started_at"],
                name="game_sanctioned",
            ),
        ),
        BuildIndex(
            model_name="hintline",
            index=models.Index(fields=["trail"], name="hint_line_by_trail"),
        ),
        BuildUniqueIndex(
            model_name="deal",
            constraint=models.UniqueConstraint(
                condition=models.Q(("cup__isnull", False)),
                fields=("cup", "cup_deal"),
                name="cup_deal_once",
            ),
        ),
        BuildUniqueIndex(
            model_name="game",
            constraint=models.UniqueConstraint(
                condition=models.Q(("cup", None), ("daily_date", None), ("status", "active")),
                fields=("player", "variant", "mode"),
                name="one_active_private_game",
            ),
        ),
        BuildUniqueIndex(
            model_name="game",
            constraint=models.UniqueConstraint(
                condition=models.Q(("cup__isnull", False)),
                fields=("player", "cup", "cup_deal"),
                name="one_attempt_per_cup_deal",
            ),
        ),
        DropUniqueIndex(
            model_name="game",
            name="one_active_game_per_slot",
        ),
        Fill(note_sanctions),
    ]
