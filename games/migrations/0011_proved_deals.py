from django.db import migrations, models

from core.migrating import AtomicMigration


class Migration(AtomicMigration):
    dependencies = [("games", "0010_fill_from_logs")]

    operations = [
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                condition=models.Q(("winnable", True)), fields=["seed"], name="deal_proved"
            ),
        ),
    ]
