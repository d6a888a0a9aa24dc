import re
import shutil
import subprocess
import sys
import sysconfig
from hashlib import sha1
from urllib.parse import urljoin

import pytest

from tests.harness.server import COMPILED, ROOT, Server
from tests.operations.helpers import PRACTICE, client, get, play_on, post, sign_up

pytestmark = pytest.mark.operations


def copy_docker_context(folder):
    folder.mkdir()
    for name in re.findall("^!(.*)", (ROOT / ".dockerignore").read_text(), re.M):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name)
        elif (ROOT / name).exists():
            shutil.copy(ROOT / name, folder)


def borrow_compiled_solver(packages, cache):
    """Only to save time. Numba names a cache folder after the path of its source."""

    def name(root):
        return "kernels_" + sha1(bytes(root / "addiction" / "solver" / "kernels")).hexdigest()

    if (COMPILED / name(ROOT)).exists():
        shutil.copytree(COMPILED / name(ROOT), cache / name(packages))


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """In an environment that borrows the dependencies of this one, but not its checkout."""
    folder = tmp_path_factory.mktemp("wheel")
    copy_docker_context(folder / "source")
    python, pip = folder / "env" / "bin" / "python", [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "./source"], cwd=folder, check=True)
    shutil.rmtree(folder / "source")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "env"], check=True)
    (wheel,) = folder.glob("*.whl")
    subprocess.run([*pip, "--python", python, "install", "--no-deps", wheel], check=True)
    (packages,) = folder.glob("env/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    cache = folder / "compiled"
    borrow_compiled_solver(packages, cache)

    server = Server(folder, "--workers=1", "--no-jobs", NUMBA_CACHE_DIR=str(cache), PYTHONPATH="")
    server.program = [python.with_name("addiction")]
    with server:
        yield server


def test_it_serves_the_api(installed):
    with client(installed.url) as player:
        sign_up(player)
        assert play_on(player, post(player, "games/", **PRACTICE))["status"] == "won"


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/api/docs/", "/account/delete/"])
def test_it_serves_each_page_with_its_static_files(installed, path):
    page = get(installed.url + path).raise_for_status().text
    links = re.findall(r"<(?:link|script|img)\b[^>]*?\b(?:href|src)=\"(?!data:)([^\"]+)", page)
    assert links
    for link in links:
        get(urljoin(installed.url + path, link)).raise_for_status()


def test_it_serves_the_whole_browser_client(installed):
    static = ROOT / "web" / "static"
    for path in static.rglob("*.*"):
        assert get(f"{installed.url}/static/{path.relative_to(static)}").is_success, path
