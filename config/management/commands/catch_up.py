from typing import Any

from django.core.management.base import BaseCommand
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from config.migrating import migrate, turn_to_migrate
from core.upgrading import Fill


class Command(BaseCommand):
    help = "Completes what servers of an older release wrote during and after the migration."

    def handle(self, **options: Any) -> None:
        migrate()
        loader = MigrationLoader(connection)
        with turn_to_migrate():
            for key, migration in sorted(loader.disk_migrations.items()):
                if fills := [each for each in migration.operations if isinstance(each, Fill)]:
                    apps = loader.project_state(key).apps
                    for each in fills:
                        each.fill(apps)
        self.stdout.write("Caught up.")
