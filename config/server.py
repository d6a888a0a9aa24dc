"""The production server: granian workers, forked from a process that has loaded everything."""

import gc
import multiprocessing
import os
import signal
import socket
import threading
import time
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.db import connections
from django.urls import get_resolver
from granian.constants import HTTPModes, Interfaces
from granian.server.mp import MPServer

from addiction.solver import warm_up
from config.jobs import JOBS
from config.wsgi import application
from core.jobs import run_jobs

SHUTDOWN_SECONDS = 20


class Supervisor(MPServer):
    """Replaces a worker however often it dies.

    granian gives up on a second death within seconds, which it takes for an application that
    cannot load. This one is loaded already, and the other workers are serving.
    """

    def _respawn_workers(self, *args: Any, **kwargs: Any) -> None:
        super()._respawn_workers(*args, **kwargs)
        self.respawned_wrks.clear()
        time.sleep(self.respawn_interval)


def free_address(host: str, port: int) -> str:
    """The host's IP address, once the port proved free: granian would share it with another."""
    family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    socket.create_server((str(address[0]), port), family=family).close()
    return str(address[0])


def serve(address: str, port: int, workers: int, *, with_jobs: bool) -> None:
    warm_up()
    get_resolver().check()  # imports every view, which the workers then share
    connections.close_all()
    gc.freeze()  # else each worker's collections would walk, and so copy, all that is loaded
    gc.set_threshold(20_000)  # a request frees nearly all it makes, so frequent looks find nothing
    Supervisor(
        "config.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=settings.REQUEST_THREADS,
        blocking_threads_idle_timeout=600,
        backpressure=4096,  # it counts open connections, idle ones too
        respawn_failed_workers=True,
        respawn_interval=0.5,
        workers_kill_timeout=SHUTDOWN_SECONDS,
        log_dictconfig=settings.LOGGING | {"loggers": {"_granian": {"propagate": True}}},
    ).serve(target_loader=partial(_start_worker, with_jobs), wrap_loader=False)


def _start_worker(with_jobs: bool) -> WSGIApplication:
    warm_up()  # inherited where workers are forked, loaded here where they are spawned
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    if with_jobs:
        _start_jobs()
    return application


def _start_jobs() -> None:
    """The process waits for the job under way, whose lease would else block it for a minute."""
    stop = threading.Event()

    def stop_with_requests() -> None:
        threading.main_thread().join()
        stop.set()

    threading.Thread(target=run_jobs, args=(JOBS, stop)).start()
    threading.Thread(target=stop_with_requests, daemon=True).start()


def _stop_with_parent() -> None:
    """A worker that outlived a killed server would keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(SHUTDOWN_SECONDS)
        os._exit(1)
