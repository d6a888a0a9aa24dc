"""The file that `npm pack` makes, as an app's developer meets it outside the checkout."""

import gzip
import json
import os
import re
import shutil
import socket
import subprocess
import tomllib
from contextlib import contextmanager

import httpx
import pytest

from tests.harness.logs import ROOT
from tests.harness.tools import missing, program

TOOLS = ROOT / "node_modules" / ".bin"
DEADLINE = 300


def run(*command, cwd):
    environment = os.environ | {"PATH": f"{TOOLS}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=DEADLINE
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """A project that has installed the package, and has a copy of the example."""
    if not (TOOLS / "esbuild").exists():
        missing("esbuild, from `npm ci`,")
    npm, app = program("npm"), tmp_path_factory.mktemp("app")
    source = tmp_path_factory.mktemp("source") / "sdk"
    shutil.copytree(ROOT / "sdk", source, ignore=shutil.ignore_patterns("dist"))
    run(npm, "pack", "--pack-destination", app, cwd=source)
    (app / "package.json").write_text('{"type": "module"}')
    run(npm, "install", "--offline", "--no-audit", *app.glob("*.tgz"), cwd=app)
    shutil.copy(ROOT / "sdk/example/play.mjs", app)
    return app


def test_the_package_has_the_services_version_and_no_dependencies():
    package = json.loads((ROOT / "sdk/package.json").read_text())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert package["version"] == project["version"]
    assert [name for name in package if name.lower().endswith("dependencies")] == []


def test_the_types_list_the_error_codes_of_the_schema():
    listed = (ROOT / "sdk/types/surface.d.ts").read_text().split("type ServerCode =")[1]
    in_schema = re.findall(r"- `(\w+)`: ", (ROOT / "docs/openapi.yaml").read_text())
    assert set(re.findall(r'"(\w+)"', listed)) == set(in_schema)


def test_the_package_is_at_most_20_kb_minified_and_gzipped(app):
    bundling = ["--bundle", "--minify", "--format=esm", "--outfile=sdk.js"]
    run(TOOLS / "esbuild", "addiction-solitaire", *bundling, cwd=app)
    assert 10_000 < len(gzip.compress((app / "sdk.js").read_bytes())) <= 20_000


def test_the_types_take_right_calls_and_reject_wrong_ones(app):
    shutil.copy(ROOT / "tests/sdk/consumer.ts", app)
    strict = [TOOLS / "tsc", "--noEmit", "--strict", "--target", "es2022", "--skipDefaultLibCheck"]
    run(*strict, "--module", "nodenext", "--lib", "es2022", "consumer.ts", cwd=app)

    (app / "browser.ts").write_text("""
        import { connect, type AppStore } from "addiction-solitaire";
        declare const store: AppStore;
        const randomBytes = (length: number) => crypto.getRandomValues(new Uint8Array(length));
        const client = await connect({ url: location.origin, fetch, store, randomBytes });
        await client.newGame({}, { signal: new AbortController().signal });
    """)
    bundled = ["--module", "esnext", "--moduleResolution", "bundler", "--lib", "es2022,dom"]
    run(*strict, *bundled, "consumer.ts", "browser.ts", cwd=app)


class Terminal:
    """Types into the example, and reads what it prints."""

    def __init__(self, process):
        self.process = process

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def next(self, pattern):
        seen = ""
        for line in self.process.stdout:
            seen += line
            if match := re.search(pattern, line):
                return match
        pytest.fail(f"The example ended without printing {pattern}:\n{seen}")

    def play_out(self, start):
        """Start a game of `mini`, and make its first legal move until it ends."""
        self.type(start)
        moves = 0
        while (shown := self.next(r"^(\w+), (\w+): (\d+) placed"))[2] == "active":
            self.type(self.next(r"^Moves: (\w\w \d)")[1])
            moves += 1
        return {"mode": shown[1], "status": shown[2], "cards_placed": int(shown[3]), "moves": moves}


@contextmanager
def example(app, url):
    command = [program("timeout"), str(DEADLINE), program("node"), "play.mjs", url]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=app, text=True, **pipes) as process:
        terminal = Terminal(process)
        yield terminal
        terminal.type("quit")
        assert process.wait() == 0


def test_the_example_plays_a_daily_a_rated_game_and_an_offline_game(app, server):
    assert len((app / "play.mjs").read_text().splitlines()) < 100

    with socket.socket() as deaf:  # It has a port and does not listen, so it refuses connections.
        deaf.bind(("127.0.0.1", 0))
        with example(app, f"http://127.0.0.1:{deaf.getsockname()[1]}") as terminal:
            terminal.type("daily mini")
            terminal.next("The server cannot be reached")
            played = [terminal.play_out("offline mini")]
    with example(app, server.url) as terminal:
        terminal.next("^practice, ")
        played += [terminal.play_out("daily mini"), terminal.play_out("rated mini")]
    with example(app, server.url) as terminal:
        terminal.next("^rated, ")

    token = json.loads((app / "saved/addiction.session").read_text())["token"]
    page = httpx.get(f"{server.url}/api/v1/games/", headers={"Authorization": f"Bearer {token}"})
    stored = [{name: game[name] for name in played[0]} for game in page.json()["results"]]
    assert [game["mode"] for game in played] == ["practice", "daily", "rated"]
    assert sorted(stored, key=str) == sorted(played, key=str)
