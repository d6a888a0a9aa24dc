"""Turns every failure into an RFC 9457 problem document."""

import logging
from http import HTTPStatus
from typing import Any

from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from rest_framework import exceptions

from api import problems
from api.rendering import Json, to_json

logger = logging.getLogger("addiction")

MEDIA_TYPE = "application/problem+json"


def problem_json(problem: problems.Problem) -> Json:
    return {
        "type": "about:blank",
        "title": HTTPStatus(problem.status).phrase,
        "status": problem.status,
        "code": problem.code,
        "detail": problem.detail,
        **problem.members,
    }


def problem_response(problem: problems.Problem) -> HttpResponse:
    response = HttpResponse(
        to_json(problem_json(problem)), MEDIA_TYPE, status=problem.status, headers=problem.headers
    )
    if problem.status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    # Django would log every 503 again as an error. Only a 500 needs that, for its traceback.
    response._has_been_logged = problem.status != 500  # type: ignore[attr-defined]
    return response


def expected_failure(error: Exception) -> HttpResponse | None:
    """The answer to a refusal or a lost database; None for anything else, which is a bug."""
    match error:
        case problems.Problem():
            return problem_response(error)
        case exceptions.NotAuthenticated():
            return problem_response(problems.NotAuthenticated())
        case exceptions.MethodNotAllowed():
            return problem_response(problems.MethodNotAllowed())
        case OperationalError() | InterfaceError():
            logger.warning("The database is unavailable: %s", error)
            return problem_response(problems.Unavailable())
    return None


def handle_in_view(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    return expected_failure(error)


def bad_request(request: HttpRequest, exception: SuspiciousOperation) -> HttpResponse:
    too_large = isinstance(exception, RequestDataTooBig)
    return problem_response(problems.TooLarge() if too_large else problems.Malformed())


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(problems.Forbidden())


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(problems.NotFound("There is no such path. /api/docs/ lists them."))


def server_error(request: HttpRequest) -> HttpResponse:
    return problem_response(problems.Problem())
