"""Starts the workers, replaces those that die, and adds up their metrics."""

import logging
import multiprocessing
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, cast

from config.server.booting import boot
from config.server.messages import SHUTDOWN_SECONDS, Assignment, Counts, Failed, Ready, Report

logger = logging.getLogger("addiction.server")

RESPAWN_SECONDS = 0.5


class StartFailed(Exception):
    pass


@dataclass
class _Worker:
    process: BaseProcess
    ready: bool = False
    counts: Counts = field(default_factory=dict)


class Supervisor:
    def __init__(self, assignment: Assignment, size: int, start_method: str) -> None:
        self.assignment, self.size = assignment, size
        self.context: Any = multiprocessing.get_context(start_method)
        self.workers: dict[Connection, _Worker] = {}
        self.counts_of_the_dead: Counts = {}
        self.serving = False

    def run(self, stop: threading.Event, on_ready: Callable[[], None]) -> None:
        try:
            while not stop.is_set():
                while len(self.workers) < self.size:
                    self._start_one()
                self._listen(stop)
                if not self.serving and sum(w.ready for w in self.workers.values()) == self.size:
                    self.serving = True
                    on_ready()
        finally:
            self._stop_all(stop)

    def _start_one(self) -> None:
        ours, theirs = self.context.Pipe()
        process = self.context.Process(target=boot, args=(self.assignment, theirs))
        process.start()
        theirs.close()
        self.workers[ours] = _Worker(process)

    def _listen(self, stop: threading.Event) -> None:
        for pipe in cast(list[Connection], wait(list(self.workers), timeout=0.2)):
            try:
                self._hear(pipe, pipe.recv())
            except (EOFError, OSError):
                code = self._bury(pipe)
                if not stop.is_set():
                    self._fail(f"A worker ended with code {code}.")
                    stop.wait(RESPAWN_SECONDS)

    def _hear(self, pipe: Connection, message: Ready | Failed | Report) -> None:
        match message:
            case Ready():
                self.workers[pipe].ready = True
            case Failed(cause):
                self._fail(f"A worker could not load:\n{cause}")
            case Report(counts, wants_total):
                self.workers[pipe].counts = counts
                if wants_total:
                    living = (worker.counts for worker in self.workers.values())
                    pipe.send(_added(self.counts_of_the_dead, *living))

    def _fail(self, cause: str) -> None:
        """Once all have served, the others go on while this one is replaced."""
        if not self.serving:
            raise StartFailed(cause)
        logger.error(cause)

    def _bury(self, pipe: Connection) -> int | None:
        worker = self.workers.pop(pipe)
        pipe.close()
        worker.process.join(SHUTDOWN_SECONDS)
        worker.process.kill()
        self.counts_of_the_dead = _added(self.counts_of_the_dead, worker.counts)
        return worker.process.exitcode

    def _stop_all(self, stop: threading.Event) -> None:
        stop.set()
        if self.serving:
            logger.info("Shutting down")
        for worker in self.workers.values():
            worker.process.terminate()
        deadline = time.monotonic() + SHUTDOWN_SECONDS
        while self.serving and self.workers and time.monotonic() < deadline:
            self._listen(stop)
        for worker in self.workers.values():
            if self.serving:
                logger.warning("A worker did not stop in time, and is killed.")
            worker.process.kill()


def _added(*parts: Counts) -> Counts:
    total: Counts = defaultdict(float)
    for counts in parts:
        for key, value in counts.items():
            total[key] += value
    return total
