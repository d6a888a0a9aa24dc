from contextlib import nullcontext
from typing import Any

from django.core.management.commands import migrate

from config.migrating import turn_to_migrate


class Command(migrate.Command):
    help = "Brings the database up to this release. On PostgreSQL, servers may run meanwhile."

    def handle(self, *args: Any, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        with nullcontext() if only_looks else turn_to_migrate():
            super().handle(*args, **options)
