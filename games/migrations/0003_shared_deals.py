from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0002_played_at")]

    operations = [
        *(
            migrations.AddField(
                model_name=model,
                name="shared_until",
                field=models.DateTimeField(
                    help_text="For a shared deal that is no daily.", null=True
                ),
            )
            for model in ("deal", "game")
        ),
        # Only Python's defaults change, for which SQLite would copy the whole table.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="game",
                    name="shuffle_version",
                    field=models.SmallIntegerField(default=1),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="winnable",
                    field=models.BooleanField(
                        default=False, help_text="Proved so, without a redeal."
                    ),
                ),
            ]
        ),
    ]
