"""Notes that something was done, for a write whose repeat would look like a mistake.

They live for an hour among the rate counters, whose job drops them.
"""

from core.models import RateCounter
from core.rates import hidden_key, now_ms

LIFETIME_MS = 3_600_000


def leave_receipt(*what: object) -> None:
    receipt = RateCounter(key=hidden_key("receipt", what), count=1, until=now_ms() + LIFETIME_MS)
    RateCounter.objects.bulk_create(
        [receipt], update_conflicts=True, unique_fields=["key"], update_fields=["until"]
    )


def has_receipt(*what: object) -> bool:
    return RateCounter.objects.filter(key=hidden_key("receipt", what), until__gt=now_ms()).exists()
