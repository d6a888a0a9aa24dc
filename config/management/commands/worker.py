import signal
import threading
from typing import Any

from django.core.management.base import BaseCommand

from addiction.solver import warm_up
from api.jobs import run_jobs
from config.jobs import JOBS


class Command(BaseCommand):
    help = "Runs the background jobs until stopped. Any number of workers may run at once."

    def handle(self, **options: Any) -> None:
        warm_up()
        stop = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stop.set())
        run_jobs(JOBS, stop)
