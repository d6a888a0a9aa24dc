"""A primary and a synchronous standby, which change places by hand."""

import shutil
from contextlib import ExitStack
from typing import Self

import psycopg

from tests.harness.postgres import Postgres
from tests.harness.replica import Replica, copy_data
from tests.harness.waiting import wait_for


class Cluster:
    def __init__(self) -> None:
        self.primary: Postgres = Postgres(synchronous_standby_names="walreceiver")
        self.standby: Postgres = Replica(self.primary)
        self.standby.settings = self.primary.settings
        hosts = ",".join(f"127.0.0.1:{node.port}" for node in (self.primary, self.standby))
        self.url = f"postgres://addiction@{hosts}/postgres"

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(self.primary)
            stack.enter_context(self.standby)
            self._await_standby()
            self._nodes = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._nodes.close()

    def fail_over(self) -> None:
        self.primary.stop("immediate")
        self.promote()

    def promote(self) -> None:
        """The old primary, which must be stopped, becomes the standby as a fresh copy."""
        self.primary, self.standby = self.standby, self.primary
        self.primary.run("pg_ctl", "promote", "-D", str(self.primary.data))
        shutil.rmtree(self.standby.data)
        copy_data(self.primary, self.standby)
        self.standby.start()
        self._await_standby()

    def _await_standby(self) -> None:
        query = "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'"
        with psycopg.connect(self.primary.url, autocommit=True) as database:
            wait_for(lambda: database.execute(query).fetchone(), "a synchronous standby")
