"""Migrations beside which servers keep running, and which can run again after being cut off.

docs/upgrading.md says which to use when. Released migrations import them, so they must stay.
"""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.db import OperationalError, connection, migrations, transaction
from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ProjectState
from django.db.models import Index, UniqueConstraint
from psycopg.errors import DeadlockDetected, LockNotAvailable

from core.database import on_postgresql

logger = logging.getLogger("addiction")

LOCK_MS = 200
"""Players queue behind whoever waits for a lock, so a migration soon gives way."""
LONGEST_PAUSE_SECONDS = 5


def briefly(work: Callable[..., object], *arguments: Any) -> None:
    """In a transaction that starts again later rather than wait for a lock."""

    @transaction.atomic
    def attempt() -> None:
        if on_postgresql():
            _execute(f"SET LOCAL lock_timeout = {LOCK_MS}")
        work(*arguments)

    _persist(attempt)


class BriefMigration(migrations.Migration):
    """For changes that read no table. They are all sent at once, so their locks last an instant."""

    def apply(
        self, project_state: ProjectState, schema_editor: Any, collect_sql: bool = False
    ) -> ProjectState:
        if collect_sql or not on_postgresql():
            state = super().apply(project_state, schema_editor, collect_sql)
            # While any is left, Django would record the migration only after the commit.
            while not collect_sql and schema_editor.deferred_sql:
                schema_editor.execute(schema_editor.deferred_sql.pop(0), None)
            return state
        with connection.schema_editor(collect_sql=True, atomic=False) as collector:
            state = super().apply(project_state, collector, collect_sql=True)
        script = "\n".join(collector.collected_sql)
        for table in connection.introspection.table_names():
            if f'"{table}"' in script:
                # This stops no player, so it can wait the second after which autovacuum yields.
                lock = f'LOCK TABLE "{table}" IN SHARE UPDATE EXCLUSIVE MODE'
                _persist(transaction.atomic(_execute), lock)
        briefly(_execute, script)
        return state


class Analyze(Operation):
    """Without figures on its new columns, PostgreSQL's planner would guess badly for days."""

    reduces_to_sql = False

    def __init__(self, model_name: str) -> None:
        self.model_name = model_name

    def state_forwards(self, app_label: str, state: ProjectState) -> None:
        pass

    def database_forwards(self, app_label: str, *editor_and_states: Any, **named: Any) -> None:
        table = f"{app_label}_{self.model_name}"
        # Told that a table is empty, the planner would read all of it as it grows.
        if on_postgresql() and _execute(f"SELECT 1 FROM {table} LIMIT 1"):
            _persist(_execute, f"ANALYZE {table}")

    def database_backwards(self, *arguments: Any, **named: Any) -> None:
        pass


class Fill(migrations.RunPython):
    """Derives what older servers do not write. `addiction catch_up` runs it again."""

    def __init__(self, code: Callable[[Any], None]) -> None:
        super().__init__(lambda apps, editor: code(apps), migrations.RunPython.noop)
        self.fill = code


class BuildIndex(migrations.AddIndex):
    def database_forwards(
        self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any
    ) -> None:
        _build(self.index, to_state.apps.get_model(app_label, self.model_name), schema_editor)


class BuildUniqueIndex(migrations.AddConstraint):
    """For a unique constraint with a condition, which is nothing but an index."""

    constraint: UniqueConstraint

    def database_forwards(
        self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any
    ) -> None:
        _build(self.constraint, to_state.apps.get_model(app_label, self.model_name), schema_editor)


class DropUniqueIndex(migrations.RemoveConstraint):
    def database_forwards(
        self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any
    ) -> None:
        _persist(schema_editor.execute, _drop_sql(self.name))


def _build(index: Index | UniqueConstraint, model: Any, editor: Any) -> None:
    create = str(index.create_sql(model, editor)).replace("INDEX", f"{_index()} IF NOT EXISTS", 1)
    if editor.collect_sql or not on_postgresql():
        editor.execute(create, None)
        return

    def attempt() -> None:
        valid = (
            f"SELECT 1 FROM pg_index WHERE indexrelid = to_regclass('{index.name}') AND indisvalid"
        )
        while not _execute(valid):
            _execute(_drop_sql(index.name))  # a build that was cut off leaves an invalid one
            _execute(create)

    # Not with a longer `lock_timeout`, which behind a pooler would go to somebody else.
    _persist(attempt)


def _drop_sql(name: str) -> str:
    return f'DROP {_index()} IF EXISTS "{name}"'


def _index() -> str:
    return "INDEX CONCURRENTLY" if on_postgresql() else "INDEX"


def _persist(work: Callable[..., object], *arguments: Any) -> None:
    pause = LOCK_MS / 1000
    while True:
        try:
            work(*arguments)
            return
        except OperationalError as error:
            if not isinstance(error.__cause__, LockNotAvailable | DeadlockDetected):
                raise
        logger.warning("The migration gave way to another transaction, and will try again.")
        time.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


def _execute(sql: str) -> bool:
    """Whether it found a row."""
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return bool(cursor.rowcount > 0)
