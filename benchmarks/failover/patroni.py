"""Three PostgreSQL hosts under Patroni, and etcd, as processes on loopback."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from tests.harness.postgres import OWNER, find_programs
from tests.harness.server import ROOT
from tests.harness.waiting import free_port, wait_for

PASSWORD = secrets.token_hex()


class Host:
    def __init__(self, name: str, folder: Path, etcd: str) -> None:
        self.name, self.folder = name, folder
        self.address, self.api = _free_address(), _free_address()
        settings = {
            "NAME": name,
            "ETCD3_HOSTS": etcd,
            "RESTAPI_LISTEN": self.api,
            "RESTAPI_CONNECT_ADDRESS": self.api,
            "POSTGRESQL_LISTEN": self.address,
            "POSTGRESQL_CONNECT_ADDRESS": self.address,
            "POSTGRESQL_DATA_DIR": folder / name,
            "POSTGRESQL_BIN_DIR": find_programs(),
            "POSTGRESQL_PGPASS": folder / f"{name}.pgpass",
            "SUPERUSER_USERNAME": "postgres",
            "SUPERUSER_PASSWORD": PASSWORD,
            "REPLICATION_USERNAME": "replicator",
            "REPLICATION_PASSWORD": PASSWORD,
        }
        self.environment = {f"PATRONI_{key}": str(value) for key, value in settings.items()}

    def start(self) -> None:
        self.patroni = _run(self.folder, self.name, ["patroni", "patroni.yml"], self.environment)

    def has_role(self, role: str) -> bool:
        try:
            return httpx.get(f"http://{self.api}/{role}", timeout=1, verify=False).is_success
        except httpx.TransportError:
            return False

    def send(self, number: signal.Signals) -> None:
        """To Patroni and all of PostgreSQL, which Patroni starts outside its own family."""
        self.patroni.send_signal(number)
        with suppress(FileNotFoundError, psutil.NoSuchProcess):
            data = self.folder / self.name
            postmaster = psutil.Process(int((data / "postmaster.pid").read_text().split()[0]))
            if Path(postmaster.cwd()) != data:  # the file has outlived its process
                return
            postmaster.suspend()  # so that it starts no more
            for process in [*postmaster.children(), postmaster]:
                with suppress(psutil.NoSuchProcess):
                    process.send_signal(number)

    def kill(self) -> None:
        self.send(signal.SIGKILL)
        self.patroni.wait()


def holder(hosts: list[Host], role: str) -> Host:
    return wait_for(lambda: next((host for host in hosts if host.has_role(role)), None), role, 120)


def await_health(hosts: list[Host]) -> None:
    for role in ("primary", "synchronous", "asynchronous"):
        holder(hosts, role)


def database_url(hosts: list[Host]) -> str:
    return f"postgres://postgres:{PASSWORD}@{','.join(host.address for host in hosts)}/postgres"


@contextmanager
def running_hosts() -> Iterator[list[Host]]:
    with ExitStack() as stack:
        name = stack.enter_context(tempfile.TemporaryDirectory(prefix="addiction-patroni-"))
        folder = Path(name).resolve()
        shutil.copyfile(ROOT / "deploy" / "patroni.yml", folder / "patroni.yml")
        if OWNER:
            shutil.chown(folder, OWNER)
        clients, peers = _free_address(), _free_address()
        options = [
            f"--listen-client-urls=http://{clients}",
            f"--advertise-client-urls=http://{clients}",
            f"--listen-peer-urls=http://{peers}",
            f"--initial-advertise-peer-urls=http://{peers}",
            f"--initial-cluster=default=http://{peers}",
        ]
        etcd = stack.enter_context(_run(folder, "etcd", ["etcd", *options], {}))
        stack.callback(etcd.kill)
        hosts = [Host(name, folder, clients) for name in ("one", "two", "three")]
        for host in hosts:
            host.start()
            stack.callback(host.kill)
        await_health(hosts)
        yield hosts


def _free_address() -> str:
    return f"127.0.0.1:{free_port()}"


def _run(
    folder: Path, name: str, command: list[str], environment: dict[str, str]
) -> subprocess.Popen[bytes]:
    with (folder / f"{name}.log").open("a") as log:
        return subprocess.Popen(
            command,
            env={"PATH": os.environ["PATH"], "HOME": str(folder), **environment},
            cwd=folder,
            user=OWNER,
            stdout=log,
            stderr=log,
        )
