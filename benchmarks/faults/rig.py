"""The service as the faults meet it: a server, a job worker, two database hosts and the network."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

from benchmarks.faults.hosts import Hosts, running_hosts
from benchmarks.faults.relay import Relay
from tests.harness.server import Server, fresh_server

# So that the jobs have work all the time, and no deals to search for.
SETTINGS = {"ADDICTION_PACK_DAYS": "0", "ADDICTION_IDLE_SECONDS": "10", "ADDICTION_STOCK": "0"}


class JobWorker:
    """`addiction worker` as a process of its own."""

    def __init__(self, server: Server, database_url: str) -> None:
        self.server, self.log = server, server.folder / "worker.log"
        self.environment = server.environment | {"DATABASE_URL": database_url}

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()

    def start(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.server.program, "worker"], env=self.environment, stdout=log, stderr=log
            )

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


@dataclass
class Rig:
    hosts: Hosts
    server: Server
    worker: JobWorker
    to_server: Relay
    from_server: Relay
    from_worker: Relay

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.to_server.port}"

    @property
    def database_url(self) -> str:
        """The primary's own, which no stall affects."""
        return self.hosts.primary.url


@contextmanager
def running_rig(*, small_disks: bool) -> Iterator[Rig]:
    with (
        running_hosts(small_disks=small_disks) as hosts,
        Relay(hosts.primary.port) as from_server,
        Relay(hosts.primary.port) as from_worker,
        fresh_server("--no-jobs", DATABASE_URL=_through(from_server, hosts), **SETTINGS) as server,
        JobWorker(server, _through(from_worker, hosts)) as worker,
        Relay(server.port) as to_server,
    ):
        yield Rig(hosts, server, worker, to_server, from_server, from_worker)


def _through(relay: Relay, hosts: Hosts) -> str:
    return hosts.primary.url.replace(f":{relay.target}/", f":{relay.port}/")
