"""Django's PostgreSQL backend, except that it queues up neither for a lock nor for a silent host.

A host that neither answers nor refuses costs each request the whole connect timeout, and soon
every thread is waiting. So after a slow failure one thread tries now and then, and the others
fail at once.
"""

from time import monotonic
from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError

SLOW_SECONDS = 1
PAUSE_SECONDS = 3

_paused_until: dict[str, float] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    def init_connection_state(self) -> None:
        super().init_connection_state()
        # Not an option of the connection, which a pooler would refuse.
        self.connection.execute(
            f"SET lock_timeout = '{self.settings_dict['LOCK_SECONDS']}s'", prepare=False
        )

    def get_new_connection(self, conn_params: Any) -> Any:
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
