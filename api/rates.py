"""Rate limits: exact ones counted in the database, and a rough one counted in each process."""

import math
from collections import Counter
from typing import TYPE_CHECKING, ClassVar

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from api.addresses import client_address
from api.database import fetch_prepared
from api.models import RateCounter
from api.problems import RateLimited

if TYPE_CHECKING:
    from rest_framework.views import APIView

# One statement, so that racing requests cannot read the same count.
_COUNT = """
    INSERT INTO api_ratecounter AS c (key, count, until) VALUES (%(key)s, 1, %(until)s)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN c.until <= %(now)s THEN 1 ELSE c.count + 1 END,
        until = CASE WHEN c.until <= %(now)s THEN excluded.until ELSE c.until END
    RETURNING count, until
"""


def charge(rate: str, *who: object) -> None:
    """Counts one request, and refuses it past the limit. Call it outside any transaction."""
    if not settings.RATE_LIMITS:
        return
    limit, seconds = settings.RATES[rate]
    now = _now_ms()
    parameters = {"key": _key(rate, who), "now": now, "until": now + seconds * 1000}
    [(count, until)] = fetch_prepared(_COUNT, parameters)
    if count > limit:
        raise _limited(until - _now_ms())


def forgive(rate: str, *who: object) -> None:
    RateCounter.objects.filter(key=_key(rate, who)).delete()


def drop_old_counters() -> None:
    RateCounter.objects.filter(until__lt=_now_ms()).delete()


class GeneralThrottle(BaseThrottle):
    """By token, or by address without one. It costs no query, and its counts die with a window."""

    window: ClassVar[int] = 0
    counts: ClassVar[Counter[object]] = Counter()

    def allow_request(self, request: Request, view: "APIView") -> bool:
        if not settings.RATE_LIMITS:
            return True
        limit, seconds = settings.RATES["general"]
        window, passed = divmod(_now_ms(), seconds * 1000)
        if window != GeneralThrottle.window:
            GeneralThrottle.window, GeneralThrottle.counts = window, Counter()
        who = request.auth or client_address(request)
        self.counts[who] += 1
        if self.counts[who] > limit:
            raise _limited(seconds * 1000 - passed)
        return True


def _key(rate: str, who: tuple[object, ...]) -> str:
    """Keyed, so that the table gives away no address, name or email."""
    return salted_hmac(f"rate:{rate}", ascii(who), algorithm="sha256").hexdigest()


def _now_ms() -> int:
    return int(timezone.now().timestamp() * 1000)


def _limited(wait_ms: int) -> RateLimited:
    seconds = max(1, math.ceil(wait_ms / 1000))
    return RateLimited(f"Too many requests. Try again in {seconds} s.", retry_after=seconds)
