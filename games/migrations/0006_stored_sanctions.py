from typing import Any

from django.db import migrations


def note_voided(apps: Any, schema_editor: Any) -> None:
    voided = apps.get_model("stats", "Result").objects.filter(fair=True).exclude(voided_at=None)
    games = apps.get_model("games", "Game").objects.filter(pk__in=voided.values("game_id"))
    games.update(sanction="voided")


class Migration(migrations.Migration):
    dependencies = [("games", "0005_fair_play"), ("stats", "0003_fair_play")]

    operations = [migrations.RunPython(note_voided, migrations.RunPython.noop)]
