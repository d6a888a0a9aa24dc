import os
from collections.abc import Iterable
from typing import cast
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.handlers.wsgi import WSGIRequest
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse

from core.database import drop_dead_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_application = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # Django would decode queries and forms with any codec that `charset` names, and fail on some.
    environ["CONTENT_TYPE"] = environ.get("CONTENT_TYPE", "").partition(";")[0]
    if environ.get("PATH_INFO", "").startswith("/api/v1/games/"):
        return _without_signals(environ, start_response)
    response = django_application(environ, start_response)
    if not isinstance(response, HttpResponse):
        return response
    # A server sends a list in one piece with its length, and streams anything else.
    response.close()
    return [response.content]


def _without_signals(environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
    """For the busiest paths, which set no cookie, stream nothing and leave nothing to close."""
    drop_dead_connections()
    response = cast(HttpResponse, django_application.get_response(WSGIRequest(environ)))
    start_response(f"{response.status_code} {response.reason_phrase}", list(response.items()))
    return [response.content]
