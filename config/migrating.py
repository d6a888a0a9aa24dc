import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.core.management import call_command
from django.db import connection

# Not the lock of 1.0.0, whose servers wait for theirs in a way that no index build can outlast.
MIGRATION_LOCK = 0xADD1C8
POLL_SECONDS = 0.2


def migrate() -> None:
    call_command("migrate", verbosity=0)


@contextmanager
def turn_to_migrate() -> Iterator[None]:
    """Servers that start together on one PostgreSQL take turns."""
    if connection.vendor != "postgresql":
        yield
        return
    # A transaction's lock on a connection of its own also holds behind a pooler.
    with closing(connection.copy()) as guard:
        guard.set_autocommit(False)
        cursor = guard.cursor()
        # A statement that waited would have a snapshot, for whose end an index build waits.
        while not cursor.execute(f"SELECT pg_try_advisory_xact_lock({MIGRATION_LOCK})").fetchone()[
            0
        ]:
            guard.rollback()
            time.sleep(POLL_SECONDS)
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield
