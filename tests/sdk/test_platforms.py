"""The SDK on Hermes, and its page's examples with React."""

import subprocess

import pytest

from tests.harness.logs import ROOT
from tests.harness.tools import missing, program

TOOLS = ROOT / "tests/sdk/tools"


@pytest.mark.parametrize("platform", ["hermes", "react"])
def test_the_sdk_runs_on(platform):
    if not (TOOLS / "node_modules").exists():
        missing("What `npm ci --prefix tests/sdk/tools` brings")
    done = subprocess.run(
        [program("node"), TOOLS / f"{platform}.test.js"],
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
