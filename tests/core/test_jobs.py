from threading import Event

import pytest
from prometheus_client import REGISTRY

from config.jobs import JOBS
from core.jobs import Job, lateness, run_due_jobs, start_jobs
from core.models import Lease


def test_a_job_is_stopped_at_its_deadline_and_stays_late_until_it_succeeds(transactional_db, clock):
    def endless():
        while not mended:
            Lease.objects.exists()

    mended = False
    for _ in range(2):
        run_due_jobs([Job(endless, every=10, seconds=0.05)])
        clock.advance(seconds=10)
    assert lateness() == {"endless": 20}
    assert (
        REGISTRY.get_sample_value(
            "addiction_job_runs_total", {"job": "endless", "outcome": "overran"}
        )
        == 2
    )
    mended = True
    run_due_jobs([Job(endless, every=10)])
    assert lateness() == {"endless": 0}


@pytest.mark.postgresql
def test_a_slow_job_holds_up_no_other_thread(transactional_db):
    stop, began, other_ran = Event(), Event(), Event()

    def slow():
        began.set()
        stop.wait()

    def brief():
        if began.is_set():
            other_ran.set()

    threads = start_jobs([Job(slow, every=0, thread="slow"), Job(brief, every=0)], stop)
    ran = other_ran.wait(60)
    stop.set()
    for thread in threads:
        thread.join()
    assert ran


def test_mail_and_searches_are_kept_apart_from_the_rest():
    thread = {job.name: job.thread for job in JOBS}
    assert len({thread[name] for name in ("fold_deltas", "send_reset_mail", "top_up_stock")}) == 3
