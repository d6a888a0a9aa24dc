"""A throwaway PostgreSQL. `python -m tests.harness.postgres COMMAND` runs one with its URL set."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import psycopg

from tests.harness.waiting import free_port

# PostgreSQL refuses to run as root.
OWNER = "nobody" if os.geteuid() == 0 else None


def find_programs() -> Path | None:
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].resolve().parent if found else None


class Postgres:
    def __init__(self, **settings: object) -> None:
        self.port, self.settings = free_port(), settings
        self.folder = Path(tempfile.mkdtemp(prefix="addiction-postgres-"))
        self.data = self.folder / "data"
        self.url = f"postgres://addiction@127.0.0.1:{self.port}/postgres"
        if OWNER:
            shutil.chown(self.folder, OWNER)

    def __enter__(self) -> Self:
        self.create()
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        if (self.data / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    @property
    def pid(self) -> int:
        return int((self.data / "postmaster.pid").read_text().split()[0])

    def create(self) -> None:
        options = ["--username=addiction", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        self.run("initdb", "--no-sync", *options, str(self.data))

    def start(self) -> None:
        settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": self.folder,
            **self.settings,
        }
        options = " ".join(f"-c {name}={value}" for name, value in settings.items())
        self.run("pg_ctl", "start", "-D", str(self.data), "-l", f"{self.folder}/log", "-o", options)

    def stop(self, mode: str = "fast") -> None:
        self.run("pg_ctl", "stop", "-D", str(self.data), "-m", mode)

    def run(self, program: str, *arguments: str) -> None:
        programs = find_programs()
        if programs is None:
            raise RuntimeError("PostgreSQL's server programs are not installed.")
        command = [str(programs / program), *arguments]
        subprocess.run(command, user=OWNER, cwd=self.folder, stdout=subprocess.DEVNULL, check=True)


@contextmanager
def new_database(cluster_url: str) -> Iterator[str]:
    """The URL of an empty database beside the given one, dropped afterwards."""
    name = f"addiction_{secrets.token_hex(6)}"
    with psycopg.connect(cluster_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(cluster_url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(cluster_url, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


if __name__ == "__main__":
    with Postgres() as postgres:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": postgres.url})
    sys.exit(status)
