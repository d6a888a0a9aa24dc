"""Prometheus metrics. Under `serve`, each worker writes to a shared folder and a scrape adds up."""

import os

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

REQUEST_SECONDS = Histogram(
    "addiction_request_seconds",
    "Time spent answering a request.",
    ["method", "route", "status"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
)
GAMES_STARTED = Counter("addiction_games_started", "Games started.", ["variant", "mode"])
GAMES_ENDED = Counter("addiction_games_ended", "Games ended.", ["variant", "reason"])
SEARCHES = Counter("addiction_searches", "Searches that requests asked for.", ["outcome"])


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
