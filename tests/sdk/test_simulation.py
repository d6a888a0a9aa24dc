"""Two devices lose no move through 1,000 faults. docs/sdk.md describes the method."""

import json
import subprocess

from tests.harness.logs import ROOT
from tests.harness.tools import program


def simulated(server, seed, faults):
    done = subprocess.run(
        [program("node"), ROOT / "tests/sdk/simulation/run.js", server.url, seed, str(faults)],
        capture_output=True,
        text=True,
        timeout=900,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    print(done.stdout)
    return json.loads(done.stdout)


def test_no_move_is_lost_or_doubled(server):
    counts = simulated(server, "1", faults=1000)

    assert counts["faults"] >= 1000
    assert counts["acknowledged actions"] >= 500
    assert counts["offline games"] >= 20
