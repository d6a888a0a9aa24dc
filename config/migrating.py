from contextlib import closing

from django.core.management import call_command
from django.db import connection

MIGRATION_LOCK = 0xADD1C7


def migrate() -> None:
    """Servers that start together on one PostgreSQL take turns."""
    if connection.vendor != "postgresql":
        call_command("migrate", verbosity=0)
        return
    # A transaction's lock on a connection of its own also holds behind a pooler.
    with closing(connection.copy()) as guard:
        guard.set_autocommit(False)
        guard.cursor().execute("SET LOCAL lock_timeout = '1h'")
        guard.cursor().execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", verbosity=0)
