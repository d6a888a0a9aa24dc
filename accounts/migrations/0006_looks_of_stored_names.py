from typing import Any

from django.db import migrations

from accounts.lookalikes import looks

BATCH = 5000


def add_looks(apps: Any, schema_editor: Any) -> None:
    named = apps.get_model("accounts", "Player").objects.exclude(username=None).order_by("pk")
    last = 0
    while rows := list(named.filter(pk__gt=last).values_list("pk", "username")[:BATCH]):
        with schema_editor.connection.cursor() as cursor:
            cursor.executemany(
                "UPDATE accounts_player SET look = %s, folded_look = %s WHERE id = %s",
                [(*looks(name), pk) for pk, name in rows],
            )
        last = rows[-1][0]


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_fair_play")]

    operations = [migrations.RunPython(add_looks, migrations.RunPython.noop)]
