"""Clients generated from the schema that the server publishes, or that a release did."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.harness.server import ROOT
from tests.harness.tools import missing, program
from tests.operations.dumps import EARLIER_RELEASES, FOLDER

pytestmark = pytest.mark.clients

HERE = Path(__file__).parent
GENERATE = [
    *(sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"),
    *("--meta", "none", "--output-path", "solitaire"),
]


@pytest.fixture
def run(tmp_path):
    def output(*command):
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        environment = os.environ | {"PATH": path}  # the generator formats its code with ruff
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    return output


def node_tool(name):
    path = ROOT / "node_modules" / ".bin" / name
    return path if path.exists() else missing(name)


def test_python(server, run, tmp_path):
    # The generator waits only 5 s for a URL, and a busy machine can take longer to make the schema.
    schema = httpx.get(f"{server.url}/api/schema/", timeout=60).raise_for_status()
    (tmp_path / "openapi.yaml").write_bytes(schema.content)
    run(*GENERATE, "--path", "openapi.yaml")
    script = shutil.copy(HERE / "play_generated.py", tmp_path)
    assert run(sys.executable, script, server.url) == "won 1"


@pytest.mark.parametrize("release", EARLIER_RELEASES)
def test_a_client_of_a_release_reads_every_answer(server, run, tmp_path, release):
    run(*GENERATE, "--path", FOLDER / release / "openapi.yaml")
    script = shutil.copy(HERE / "play_released.py", tmp_path)
    assert run(sys.executable, script, server.url) == "unused:"


def test_typescript(server, run, tmp_path):
    node = program("node")
    run(node_tool("openapi-typescript"), f"{server.url}/api/schema/", "--output", "schema.d.mts")
    script = shutil.copy(HERE / "play_generated.mts", tmp_path)
    options = ("--strict", "--module", "nodenext", "--target", "es2022", "--skipDefaultLibCheck")
    run(node_tool("tsc"), *options, script)
    assert run(node, "play_generated.mjs", server.url) == "won solved varient closed"
