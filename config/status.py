"""Health and metrics for `addiction worker`, which has no other HTTP server."""

import threading
from collections.abc import Iterable
from typing import Any
from wsgiref.simple_server import WSGIRequestHandler, make_server
from wsgiref.types import StartResponse, WSGIEnvironment

from config.wsgi import application

PATHS = ("/healthz", "/readyz", "/metrics")


class _Handler(WSGIRequestHandler):
    timeout = 5  # there is one thread, which a silent client must not keep

    def log_message(self, format: str, *args: Any) -> None:
        """The middleware logs each request."""


def serve_status(host: str, port: int) -> None:
    """Returns once the port is open."""
    server = make_server(host, port, _status_only, handler_class=_Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()


def _status_only(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    if environ["PATH_INFO"].rstrip("/") in PATHS:
        return application(environ, start_response)
    start_response("404 Not Found", [])
    return []
