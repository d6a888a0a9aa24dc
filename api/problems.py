"""Refusals as RFC 9457 problem documents, and those that only HTTP has."""

from functools import singledispatch
from http import HTTPStatus

from django.http import HttpResponse

from api.rendering import Json, to_json
from core.refusals import (
    Conflict,
    Forbidden,
    Impossible,
    Invalid,
    NotAuthenticated,
    NotFound,
    RateLimited,
    Refusal,
    Temporary,
    Unavailable,
)

MEDIA_TYPE = "application/problem+json"


class HttpRefusal(Refusal):
    def __init__(self, detail: str | None = None) -> None:
        super().__init__(detail)
        self.headers: dict[str, str] = {}


class Malformed(HttpRefusal):
    """The request cannot be read."""

    code = "malformed"


class MethodNotAllowed(HttpRefusal):
    """This path does not take that method."""

    code = "method_not_allowed"


class TooLarge(HttpRefusal):
    """A request's body may have at most 256 KiB."""

    code = "too_large"


class ServerError(HttpRefusal):
    """The service failed. The outcome is unknown, so resend the request."""

    code = "server_error"


_STATUSES: dict[type[Refusal], int] = {
    Malformed: 400,
    Invalid: 400,
    NotAuthenticated: 401,
    Forbidden: 403,
    NotFound: 404,
    MethodNotAllowed: 405,
    Conflict: 409,
    TooLarge: 413,
    Impossible: 422,
    RateLimited: 429,
    ServerError: 500,
    Unavailable: 503,
}


def status_of(refusal: type[Refusal]) -> int:
    return next(status for kind, status in _STATUSES.items() if issubclass(refusal, kind))


@singledispatch
def member_json(member: object) -> object:
    """What a refusal carries, as JSON. An app's views register the app's own types."""
    return [member_json(each) for each in member] if isinstance(member, list) else member


def problem_json(refusal: Refusal) -> Json:
    status = status_of(type(refusal))
    return {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "code": refusal.code,
        "detail": refusal.detail,
        **{name: member_json(member) for name, member in refusal.members.items()},
    }


def problem_response(refusal: Refusal) -> HttpResponse:
    document = problem_json(refusal)
    headers = refusal.headers if isinstance(refusal, HttpRefusal) else {}
    if isinstance(refusal, Temporary):
        headers["Retry-After"] = str(refusal.retry_after)
    if isinstance(refusal, NotAuthenticated):
        headers["WWW-Authenticate"] = "Bearer"
    return HttpResponse(to_json(document), MEDIA_TYPE, status=document["status"], headers=headers)
