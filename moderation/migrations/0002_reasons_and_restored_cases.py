"""Rewords the suggested reasons of running suspensions, and updates the outcomes of cases."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef

from core.migrating import AtomicMigration

REASONS = {
    "Reported: name": "A name that you chose is not allowed here.",
    "Reported: cheating": "You broke the rules of fair play.",
    "Reported: other": "You broke this site's rules.",
}


def reword_reasons(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    players = apps.get_model("accounts", "Player")._base_manager.using(alias)
    held = apps.get_model("accounts", "HeldSuspension").objects.using(alias)
    for old, new in REASONS.items():
        suspended = players.filter(suspended_until__isnull=False, suspension_reason=old)
        suspended.update(suspension_reason=new)
        held.filter(reason=old).update(reason=new)


def mark_restored_cases(apps: Any, schema_editor: Any) -> None:
    cases = apps.get_model("moderation", "Case").objects.using(schema_editor.connection.alias)
    restorings = apps.get_model("moderation", "Act").objects.filter(action="restore")
    counting = apps.get_model("stats", "Result").objects.filter(
        player=OuterRef("player"), game_id=OuterRef("game_id"), voided_at=None
    )
    voided = cases.filter(outcome="voided", player__in=restorings.values("player_id"))
    voided.filter(Exists(counting)).update(outcome="restored")


def mark_ended_suspensions(apps: Any, schema_editor: Any) -> None:
    cases = apps.get_model("moderation", "Case").objects.using(schema_editor.connection.alias)
    over = cases.filter(outcome="suspended", player__suspended_until=None)
    over.update(outcome="suspension ended")


class Migration(AtomicMigration):
    dependencies = [
        ("accounts", "0006_id_tokens_grants_and_suspensions"),
        ("moderation", "0001_initial"),
        ("stats", "0004_held_results"),
    ]
    operations = [
        migrations.RunPython(reword_reasons, migrations.RunPython.noop),
        migrations.RunPython(mark_restored_cases, migrations.RunPython.noop),
        migrations.RunPython(mark_ended_suspensions, migrations.RunPython.noop),
    ]
