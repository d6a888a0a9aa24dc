"""Bounds the searches that requests start, so that moves always find a free thread."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from core.metrics import SEARCHES
from core.rates import charge
from core.refusals import Unavailable

slots = threading.BoundedSemaphore(settings.SEARCH_SLOTS)


@contextmanager
def search_slot(player_id: int | None) -> Iterator[None]:
    """Enter it outside any transaction. It refuses at once, since waiting holds a thread too."""
    if not slots.acquire(blocking=False):
        SEARCHES.labels("refused").inc()
        raise Unavailable("The solver is busy. Try again in a moment.")
    try:
        if player_id is not None:
            charge("search", player_id)
        SEARCHES.labels("run").inc()
        yield
    finally:
        slots.release()
