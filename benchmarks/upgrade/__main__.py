"""Upgrades a large PostgreSQL from 1.0.0 as docs/upgrading.md says, while simulated players play.

It exits with 1 if a request failed or anything differs afterwards.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.tables import print_table
from benchmarks.upgrade.players import Crowd, Request
from benchmarks.upgrade.release import released_server
from benchmarks.upgrade.stored import GAMES, PLAYERS, multiply, play_originals
from tests.harness.postgres import Postgres
from tests.harness.server import Server

PLAYING = 8
QUIET_SECONDS = 10


class Step(NamedTuple):
    name: str
    started: float
    ended: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000, help="default: %(default)s")
    games = parser.parse_args().games
    if games < (least := PLAYERS * len(GAMES)):
        parser.error(f"--games must be at least {least}.")

    with (
        Postgres(shared_buffers="1GB", max_wal_size="4GB") as postgres,
        tempfile.TemporaryDirectory(prefix="addiction-") as folder,
    ):
        old = released_server(Path(folder), DATABASE_URL=postgres.url)
        new = Server(Path(folder), "--no-jobs", DATABASE_URL=postgres.url)
        with old:
            play_originals(old.port, postgres.url)
        rows = multiply(postgres.url, games)
        print_table("Stored by 1.0.0", ("table", "rows"), rows.items())

        crowd = Crowd(old.port)
        steps = upgrade(old, new, crowd)
        head = ("step", "seconds", "requests", "slowest move, ms", "slowest of all, ms", "failed")
        print_table("The upgrade", head, (row(step, crowd.requests) for step in steps))
        failures = [request.failure for request in crowd.requests if request.failure]
        differences = audit(new, rows["accounts_player"])
    print(f"\nFailed requests: {len(failures)}. Differences: {len(differences)}.")
    sys.exit("\n".join(failures + differences) or None)


def upgrade(old: Server, new: Server, crowd: Crowd) -> list[Step]:
    steps: list[Step] = []

    @contextmanager
    def step(name: str) -> Iterator[None]:
        started = time.monotonic()
        yield
        steps.append(Step(name, started, time.monotonic()))

    with old, ExitStack() as running, crowd.playing(PLAYING):
        time.sleep(QUIET_SECONDS / 2)  # its first requests are slow
        with step("1.0.0 before"):
            time.sleep(QUIET_SECONDS)
        with step("all of `migrate`"):
            steps.extend(migrate(new))
        with step("1.0.0 after"):
            time.sleep(QUIET_SECONDS)
        with step("changing servers"):
            running.enter_context(new)
            crowd.port = new.port
            time.sleep(2)  # for the requests under way
            old.kill()
        with step("`catch_up`"):
            output(new, "catch_up")
        worker = running.enter_context(start(new, "worker"))
        running.callback(worker.kill)
        with step("this release, with its jobs"):
            time.sleep(2 * QUIET_SECONDS)
    return steps


def migrate(server: Server) -> Iterator[Step]:
    with start(server, "migrate", "--verbosity=2") as process:
        for line in process.stdout or ():
            if applied := re.search(r"Applying (\S+)\.\.\. OK \((.+)s\)", line):
                now = time.monotonic()
                yield Step(f"`{applied[1]}`", now - float(applied[2]), now)
    if process.returncode:
        sys.exit("The migration failed.")


def start(server: Server, *arguments: str) -> "subprocess.Popen[str]":
    environment = server.environment | {"PYTHONUNBUFFERED": "1", "ADDICTION_LOG_LEVEL": "warning"}
    command = [*server.program, *arguments]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)


def output(server: Server, *arguments: str) -> str:
    done = server.command(*arguments)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout


def audit(server: Server, stored_players: int) -> list[str]:
    script = (
        "from benchmarks.upgrade.audit import differences\n"
        f"for text in differences({stored_players}): print(text)"
    )
    return output(server, "shell", "--verbosity=0", "--command", script).splitlines()


def row(step: Step, requests: list[Request]) -> tuple[object, ...]:
    def slowest(some: list[Request]) -> object:
        return max((round((each.ended - each.started) * 1000) for each in some), default="")

    during = [each for each in requests if each.started < step.ended and each.ended > step.started]
    moves = [each for each in during if each.path.endswith("/moves/")]
    failed = sum(bool(each.failure) for each in during)
    seconds = f"{step.ended - step.started:.1f}"
    return step.name, seconds, len(during), slowest(moves), slowest(during), failed


if __name__ == "__main__":
    main()
