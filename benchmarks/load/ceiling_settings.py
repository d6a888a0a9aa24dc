"""The service's own settings and server, with a move view that does nothing."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.load.ceiling"
