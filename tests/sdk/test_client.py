"""The SDK's surface, on Node, against a real server."""

import os
import subprocess

from tests.harness.logs import ROOT
from tests.harness.tools import program


def test_the_surface_plays_against_a_real_server(server):
    """Node exits only if each closed client has left no timer and no request behind."""
    done = subprocess.run(
        [program("node"), ROOT / "tests/sdk/live/client.test.js"],
        env=os.environ | {"SITE_URL": server.url},
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
