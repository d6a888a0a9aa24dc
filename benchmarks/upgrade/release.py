"""Release 1.0.0, from the repository's history and with its own requirements."""

import subprocess
import sys
from pathlib import Path

from tests.harness.server import ROOT, Server

COMMIT = "d2c98adeeedc6723c3c8178eb572f7f28d00ee79"
FOLDER = ROOT / ".test_cache" / "1.0.0"
PYTHON = FOLDER / ".venv" / "bin" / "python"


def released_server(folder: Path, **settings: str) -> Server:
    _install()
    server = Server(
        folder, PYTHONPATH=str(FOLDER), NUMBA_CACHE_DIR=str(FOLDER / "compiled"), **settings
    )
    server.program = [str(PYTHON), str(FOLDER / "manage.py")]
    return server


def _install() -> None:
    if not (FOLDER / "manage.py").exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=FOLDER, check=True)
    for command in (
        ["venv", "--allow-existing", "--python", sys.executable, ".venv"],
        ["pip", "install", "--python", str(PYTHON), "-r", "requirements.txt"],
    ):
        subprocess.run([sys.executable, "-m", "uv", "--quiet", *command], cwd=FOLDER, check=True)
