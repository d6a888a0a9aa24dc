"""A primary and its synchronous standby, which can change places any number of times."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path

from tests.harness.postgres import Postgres
from tests.harness.replica import copy_data

SETTINGS = {"synchronous_standby_names": "walreceiver", "wal_retrieve_retry_interval": "100ms"}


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
        copy_data(primary, self)
        self.start()


class Cluster:
    def __init__(self, primary: Host, standby: Host) -> None:
        self.primary, self.standby = primary, standby
        self.ports = primary.port, standby.port

    def fail_over(self) -> None:
        self.primary.crash()
        self.standby.run("pg_ctl", "promote", "-D", str(self.standby.data))
        self.primary, self.standby = self.standby, self.primary
        self.standby.follow(self.primary)


def url_of(ports: Iterable[int]) -> str:
    hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
    return f"postgres://addiction@{hosts}/postgres"


@contextmanager
def running_cluster(
    disk: Callable[[Path], AbstractContextManager[object]] = nullcontext, **settings: str
) -> Iterator[Cluster]:
    """`disk` may mount something on each host's folder."""
    with ExitStack() as stack:
        primary, standby = (Host(**SETTINGS, **settings) for _ in range(2))
        for host in (primary, standby):
            stack.callback(shutil.rmtree, host.folder)
            stack.enter_context(disk(host.folder))
            stack.callback(host.crash)
        primary.create()
        primary.start()
        standby.follow(primary)
        yield Cluster(primary, standby)
