"""Refusals, each with its status and stable code. Their docstrings appear in the schema."""

from collections.abc import Sequence
from typing import Any, ClassVar


class Problem(Exception):
    """The service failed. The outcome is unknown, so resend the request."""

    status: ClassVar[int] = 500
    code: ClassVar[str] = "server_error"

    def __init__(self, detail: str | None = None, **members: Any) -> None:
        self.detail = detail or self.__doc__ or ""
        self.members = members
        self.headers: dict[str, str] = {}
        super().__init__(self.detail)


class Malformed(Problem):
    """The request cannot be read."""

    status, code = 400, "malformed"


class Invalid(Problem):
    """A field is unknown, missing or wrong."""

    status, code = 400, "invalid"

    def __init__(self, *errors: tuple[str, str]) -> None:
        self.errors: Sequence[tuple[str, str]] = errors
        field, message = errors[0]
        super().__init__(
            f"{field}: {message}" if field else message,
            errors=[{"field": field, "message": message} for field, message in errors],
        )


class NotAuthenticated(Problem):
    """Sign in first: this needs a valid token."""

    status, code = 401, "not_authenticated"


class Forbidden(Problem):
    """This account may not do that."""

    status, code = 403, "forbidden"


class NotFound(Problem):
    """There is nothing here."""

    status, code = 404, "not_found"


class MethodNotAllowed(Problem):
    """This path does not take that method."""

    status, code = 405, "method_not_allowed"


class TooLarge(Problem):
    """A request's body may have at most 256 KiB."""

    status, code = 413, "too_large"


class Temporary(Problem):
    def __init__(self, detail: str | None = None, *, retry_after: int = 1) -> None:
        super().__init__(detail)
        self.headers["Retry-After"] = str(retry_after)


class RateLimited(Temporary):
    """Too many requests. Try again later."""

    status, code = 429, "rate_limited"


class Unavailable(Temporary):
    """The service is unavailable for a moment. Try again."""

    status, code = 503, "unavailable"
