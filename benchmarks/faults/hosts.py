"""A primary and its synchronous standby, which can change places any number of times."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import psycopg

from benchmarks.faults.disk import small_disk
from tests.harness.postgres import Postgres
from tests.harness.waiting import wait_for

SETTINGS = {
    "synchronous_standby_names": "walreceiver",
    "wal_retrieve_retry_interval": "100ms",
    # Little WAL for a small disk, and none in reserve for a full one.
    "max_wal_size": "64MB",
    "wal_keep_size": "48MB",
    "wal_recycle": "off",
}


class Host(Postgres):
    @property
    def is_running(self) -> bool:
        return (self.data / "postmaster.pid").exists()

    def crash(self) -> None:
        if self.is_running:
            self.stop("immediate")

    def follow(self, primary: Postgres) -> None:
        """From a new copy, since its own data may have commits that the primary never got."""
        if self.data.exists():
            shutil.rmtree(self.data)
        options = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--no-manifest"]
        self.run("pg_basebackup", *options, f"--dbname={primary.url}", f"--pgdata={self.data}")
        self.start()

    def revive(self) -> None:
        """As its supervisor would, if it has not come back by itself."""
        wait_for(lambda: not self.is_running or self._answers(), "PostgreSQL to recover or exit")
        if not self.is_running:
            self.start()

    def _answers(self) -> bool:
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


@dataclass
class Hosts:
    primary: Host
    standby: Host

    def promote_the_standby(self) -> None:
        """No commit is acknowledged until the other host follows it."""
        self.primary.crash()
        self.standby.run("pg_ctl", "promote", "-D", str(self.standby.data))
        self.primary, self.standby = self.standby, self.primary


@contextmanager
def running_hosts(*, small_disks: bool) -> Iterator[Hosts]:
    with ExitStack() as stack:
        primary, standby = Host(**SETTINGS), Host(**SETTINGS)
        for host in (primary, standby):
            stack.callback(shutil.rmtree, host.folder)
            if small_disks:
                stack.enter_context(small_disk(host.folder))
            stack.callback(host.crash)
        primary.create()
        primary.start()
        standby.follow(primary)
        yield Hosts(primary, standby)
