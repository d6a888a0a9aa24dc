from collections.abc import Callable
from hashlib import sha256

from django.http import HttpResponse, HttpResponseNotModified
from rest_framework.request import Request

from api.rendering import Json, to_json


def cacheable(request: Request, data: Json, *, seconds: int) -> HttpResponse:
    """An answer with an ETag. Only one to an anonymous request may be shared or reused unasked."""
    content = to_json(data)
    headers = {
        "ETag": _tag(content),
        "Cache-Control": "private, no-cache" if request.user else f"public, max-age={seconds}",
        "Vary": "Authorization",
    }
    return _conditional(request, lambda: content, headers)


def unless_unchanged(request: Request, data: Json, *, state: Json) -> HttpResponse:
    """For an answer with a running clock, which `state` leaves out.

    Only a client that asks gets a 304: an HTTP cache would pass off an old clock as new.
    """
    return unless_known(request, lambda: data, state=state)


def unless_known(request: Request, make: Callable[[], Json], *, state: object) -> HttpResponse:
    """For an answer that is costly to make, and that is the same for the same `state`."""
    return _conditional(request, lambda: to_json(make()), {"ETag": f"W/{_tag(to_json(state))}"})


def _tag(content: bytes) -> str:
    return f'"{sha256(content).hexdigest()[:32]}"'


def _conditional(
    request: Request, content: Callable[[], bytes], headers: dict[str, str]
) -> HttpResponse:
    if headers["ETag"].removeprefix("W/") in request.META.get("HTTP_IF_NONE_MATCH", ""):
        return HttpResponseNotModified(headers=headers)
    return HttpResponse(content(), "application/json", headers=headers)
