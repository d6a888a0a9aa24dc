"""Runs background jobs under database leases, so any number of workers can share them."""

import logging
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.db import DatabaseError, InterfaceError, close_old_connections
from django.utils import timezone

from core.models import Lease

logger = logging.getLogger("addiction.jobs")

LEASE = timedelta(seconds=60)
TICK_SECONDS = 0.5


@dataclass(frozen=True)
class Job:
    work: Callable[[], bool | None]
    """Idempotent, and done well within a lease. It returns True if it left work to do."""
    every: int
    """Seconds from one run to the next."""

    @property
    def name(self) -> str:
        return self.work.__name__


def run_jobs(jobs: Sequence[Job], stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            busy = run_due_jobs(jobs)
        except (DatabaseError, InterfaceError) as error:
            logger.warning("The jobs wait for the database: %s", error)
            busy = False
            stop.wait(1)
        close_old_connections()
        if not busy:
            stop.wait(TICK_SECONDS)


def run_due_jobs(jobs: Sequence[Job]) -> bool:
    """Runs each due job that no other worker has taken. True if one left work to do."""
    now = timezone.now()
    leases = dict(Lease.objects.values_list("job", "until"))
    if new := [Lease(job.name, now) for job in jobs if job.name not in leases]:
        Lease.objects.bulk_create(new, ignore_conflicts=True)
    unfinished = [_run(job) for job in jobs if leases.get(job.name, now) <= now]
    return any(unfinished)


def _run(job: Job) -> bool:
    now = timezone.now()
    if not Lease.objects.filter(job=job.name, until__lte=now).update(until=now + LEASE):
        return False
    try:
        unfinished = bool(job.work())
    except Exception:
        logger.exception("The job %s failed.", job.name)
        close_old_connections()
        unfinished = False
    due = timezone.now() + timedelta(seconds=0 if unfinished else job.every)
    Lease.objects.filter(job=job.name, until=now + LEASE).update(until=due)
    return unfinished
