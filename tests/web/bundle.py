"""Serves the client's modules as one file, since each costs Chromium about 5 ms at every load.

Pages that may have a service worker get the real files, as do Firefox and WebKit. So those tests
check that the modules load as they are released.
"""

import subprocess
from functools import cache

from tests.harness.server import ROOT
from tests.web.network import Relay

ESBUILD = ROOT / "node_modules" / ".bin" / "esbuild"
MAIN = "web/js/main.js"


class BundlingRelay(Relay):
    def static_file(self):
        status, headers, body = super().static_file()
        if self.path == f"/static/{MAIN}" and status == 200 and ESBUILD.exists():
            body = _bundle()
        return status, headers, body


@cache
def _bundle():
    return subprocess.check_output([ESBUILD, "--bundle", "--format=esm", ROOT / MAIN], cwd=ROOT)
