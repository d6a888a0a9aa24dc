"""SQLite has one write lock, which a player with many requests under way must not keep."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic, sleep

from django.db import connection, transaction

from core.database import on_postgresql
from core.refusals import Unavailable

REST = 3
"""As a multiple of the time for which the lock was held. Other processes take their turns too."""
LONGEST_REST_SECONDS = 0.5
LONG_SECONDS = 0.025


@dataclass
class _Turn:
    lock: threading.Lock = field(default_factory=threading.Lock)
    held: float = 0
    ended: float = 0


_TURNS = [_Turn() for _ in range(256)]


@contextmanager
def paced_transaction(player_id: int) -> Iterator[None]:
    """After a long one, or when the player's are queueing, it first leaves the lock to others."""
    if on_postgresql() or connection.in_atomic_block:
        with transaction.atomic():
            yield
        return
    turn = _TURNS[player_id % len(_TURNS)]
    queued = turn.lock.locked()
    if not turn.lock.acquire(timeout=connection.settings_dict["OPTIONS"]["timeout"]):
        raise Unavailable
    try:
        if queued or turn.held > LONG_SECONDS:
            rest = min(REST * turn.held, LONGEST_REST_SECONDS)
            sleep(max(0, turn.ended + rest - monotonic()))
        with transaction.atomic():
            began = monotonic()
            yield
        turn.ended = monotonic()
        turn.held = turn.ended - began
    finally:
        turn.lock.release()
