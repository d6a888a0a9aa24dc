"""Kills workers, the server and PostgreSQL under load. Exits with 1 if anything was lost."""

import sys
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser
from collections import Counter
from random import Random

from benchmarks.faults.audit import audit
from benchmarks.faults.trial import Trial
from tests.harness.postgres import Postgres
from tests.harness.server import fresh_server


def main() -> int:
    parser = ArgumentParser(description=__doc__, formatter_class=ArgumentDefaultsHelpFormatter)
    parser.add_argument("--faults", type=int, default=60, help="a third of each kind")
    parser.add_argument("--players", type=int, default=12, help="who play at once")
    parser.add_argument("--seed", type=int, default=1, help="for the faults and the choices")
    options = parser.parse_args()
    if min(options.faults, options.players) < 1:
        parser.error("--faults and --players must be at least 1")

    with Postgres() as postgres, fresh_server(DATABASE_URL=postgres.url) as server:
        trial = Trial(server, postgres, Random(options.seed))
        players, faults = trial.run(options.faults, options.players)
        logs = {game: log for player in players for game, log in player.logs.items()}
        found = audit(postgres.url, logs)
        verified = server.command("verify")

    print(f"Faults: {_listed(faults)}")
    print(f"Acknowledged: {sum(map(len, logs.values()))} actions in {len(logs)} games")
    print(f"Resent after: {_listed(sum((player.failures for player in players), Counter()))}")
    print(f"Stored before their answer was lost: {found.repeats} actions")
    print("\n".join(found.differences) or "Every acknowledged action is stored exactly once.")
    print(f"addiction verify: {verified.stdout}{verified.stderr}", end="")
    return int(bool(found.differences or verified.returncode))


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} ({count})" for name, count in sorted(counts.items()))


sys.exit(main())
