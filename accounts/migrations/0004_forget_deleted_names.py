from typing import Any

from django.db import migrations
from django.db.models import CharField, Value
from django.db.models.functions import Cast, Concat


def forget_deleted_names(apps: Any, schema_editor: Any) -> None:
    """Release 1.0.0 left them in the admin's log."""
    ids = apps.get_model("accounts", "Player").objects.values(text=Cast("pk", CharField()))
    apps.get_model("admin", "LogEntry").objects.filter(
        content_type__app_label="accounts", content_type__model="player"
    ).exclude(object_id__in=ids).update(
        object_repr=Concat(Value("deleted player "), "object_id", output_field=CharField())
    )


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_identities"),
        ("admin", "0003_logentry_add_action_flag_choices"),
    ]

    operations = [migrations.RunPython(forget_deleted_names, migrations.RunPython.noop)]
