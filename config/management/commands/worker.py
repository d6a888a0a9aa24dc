import signal
import threading
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from addiction.solver import warm_up
from config.jobs import JOBS
from config.status import serve_status
from core.jobs import run_jobs


class Command(BaseCommand):
    help = "Runs the background jobs until stopped. Any number of workers may run at once."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, help="answer /healthz, /readyz and /metrics here")

    def handle(self, *, host: str, port: int | None, **options: Any) -> None:
        warm_up()
        stop = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stop.set())
        if port is not None:
            try:
                serve_status(host, port)
            except (OSError, OverflowError) as error:
                raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from None
        run_jobs(JOBS, stop)
