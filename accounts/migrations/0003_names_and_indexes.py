from typing import Any

from django.db import connection, migrations, models

from accounts.lookalikes import looks
from core.upgrading import Analyze, BuildIndex, BuildUniqueIndex, Fill, briefly

BATCH = 1000

# A player who has taken another name since it was read is left alone.
_STORE_LOOKS = """
    UPDATE accounts_player SET look = given.column3, folded_look = given.column4
    FROM (VALUES {rows}) AS given WHERE id = given.column1 AND username = given.column2
"""
_FORGET_NAMES = """
    UPDATE django_admin_log SET object_repr = 'deleted player ' || object_id
    WHERE content_type_id = (
        SELECT id FROM django_content_type WHERE app_label = 'accounts' AND model = 'player'
    ) AND NOT EXISTS (SELECT 1 FROM accounts_player WHERE id = CAST(object_id AS bigint))
"""


def add_looks(apps: Any) -> None:
    named = apps.get_model("accounts", "Player").objects.exclude(username=None).order_by("pk")
    stored, last = named.values_list("pk", "username", "look", "folded_look"), 0
    while rows := list(stored.filter(pk__gt=last)[:BATCH]):
        if stale := [right for row in rows if (right := (*row[:2], *looks(row[1]))) != row]:
            sql = _STORE_LOOKS.format(rows=", ".join(["(%s, %s, %s, %s)"] * len(stale)))
            briefly(connection.cursor().execute, sql, [value for row in stale for value in row])
        last = rows[-1][0]


def forget_deleted_names(apps: Any) -> None:
    """Release 1.0.0 left them in the admin's log."""
    briefly(connection.cursor().execute, _FORGET_NAMES)


class Migration(migrations.Migration):
    atomic = False

    dependencies = [
        ("accounts", "0002_columns_and_tables"),
        ("admin", "0003_logentry_add_action_flag_choices"),
    ]

    operations = [
        Fill(add_looks),
        Fill(forget_deleted_names),
        Analyze("player"),
        BuildIndex(
            model_name="player",
            index=models.Index(fields=["joined_at"], name="player_by_joining"),
        ),
        BuildIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("look__isnull", False)), fields=["look"], name="player_by_look"
            ),
        ),
        BuildIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("folded_look__isnull", False)),
                fields=["folded_look"],
                name="player_by_folded_look",
            ),
        ),
        BuildIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("suspended_until__isnull", False)),
                fields=["suspended_until"],
                name="player_by_suspended_until",
            ),
        ),
        BuildIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("deleted_at__isnull", False)),
                fields=["deleted_at"],
                name="player_to_purge",
            ),
        ),
        BuildUniqueIndex(
            model_name="player",
            constraint=models.UniqueConstraint(
                condition=models.Q(("verified_email__isnull", False)),
                fields=("verified_email",),
                name="verified_email_once",
            ),
        ),
    ]
