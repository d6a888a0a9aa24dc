"""Django's PostgreSQL backend, except that it queues up neither for a lock nor for a silent host.

A host that neither answers nor refuses costs each request the whole connect timeout, and soon
every thread is waiting. So after a slow failure one thread tries now and then, and the others
fail at once.

It also follows the primary: a connection that turns out to be read-only counts as lost.
"""

from functools import cached_property
from time import monotonic
from typing import Any

from django.db import utils
from django.db.backends.postgresql import base
from psycopg import OperationalError
from psycopg.errors import ReadOnlySqlTransaction

from config.postgresql import lookout
from config.postgresql.hosts import names_several, starting_at

SLOW_SECONDS = 1
PAUSE_SECONDS = 3

_paused_until: dict[str, float] = {}
_last_reached: dict[str, tuple[str, int]] = {}


class _Errors(utils.DatabaseErrorWrapper):
    wrapper: "DatabaseWrapper"

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        if kind is ReadOnlySqlTransaction:
            self.wrapper.connection.close()
            kind = OperationalError
        if kind is not None:
            super().__exit__(kind, error, traceback)


class DatabaseWrapper(base.DatabaseWrapper):
    @cached_property
    def wrap_database_errors(self) -> _Errors:
        return _Errors(self)

    def init_connection_state(self) -> None:
        super().init_connection_state()
        options = self.settings_dict["OPTIONS"]
        limits = {
            "lock_timeout": self.settings_dict["LOCK_SECONDS"] * 1000,
            # PostgreSQL must give up a silent link as we do, or that session keeps its locks.
            "tcp_keepalives_idle": options["keepalives_idle"],
            "tcp_keepalives_interval": options["keepalives_interval"],
            "tcp_user_timeout": options["tcp_user_timeout"],
        }
        # Not options of the connection, which a pooler would refuse.
        self.connection.execute(
            "; ".join(f"SET {name} = {int(value)}" for name, value in limits.items()), prepare=False
        )

    def get_new_connection(self, conn_params: Any) -> Any:
        if not names_several(conn_params):
            return self._connect_unless_paused(conn_params)
        last = _last_reached.get(self.alias)
        connection = self._connect_unless_paused(
            starting_at(conn_params, *last) if last else conn_params
        )
        _last_reached[self.alias] = connection.info.host, connection.info.port
        if conn_params.get("target_session_attrs") in ("read-write", "primary"):
            lookout.watch(connection, conn_params)
        return connection

    def _connect_unless_paused(self, conn_params: Any) -> Any:
        started = monotonic()
        if until := _paused_until.get(self.alias):
            if started < until:
                raise OperationalError("its host did not answer a moment ago")
            _paused_until[self.alias] = started + PAUSE_SECONDS
        try:
            connection = super().get_new_connection(conn_params)
        except OperationalError:
            if monotonic() - started > SLOW_SECONDS:
                _paused_until[self.alias] = monotonic() + PAUSE_SECONDS
            else:
                _paused_until.pop(self.alias, None)
            raise
        _paused_until.pop(self.alias, None)
        return connection
