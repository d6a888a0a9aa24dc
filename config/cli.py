"""The `addiction` command."""

import gc
import logging
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError
from django.db.migrations.exceptions import MigrationSchemaMissing

USAGE = """\
usage: addiction <command> [options]

  serve        migrate, then serve the API and the browser client, with the background jobs
  worker       run the background jobs alone
  solve        solve a typed board or a seed
  verify       replay every log and recount every figure
  backup       write a backup of the database, while the service runs
  restore      check a backup, then restore it
  demo         fill the database with demo players
  service_key  make, list or revoke the keys that read the feed of events
  webhook      add, list or remove the addresses that events are posted to

`addiction <command> --help` describes one; `addiction help` adds Django's commands."""

# A shell gives these statuses to a program that SIGINT or SIGPIPE has ended.
INTERRUPTED, OUTPUT_CLOSED = 130, 141


def main() -> None:
    try:
        try:
            _run()
        finally:
            print(end="", flush=True)  # Unlike sys.stdout.flush, this allows a closed stdout.
    except BrokenPipeError:
        # The reader, such as `head`, has left. Python would complain at its own last flush.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        sys.exit(OUTPUT_CLOSED)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()  # Otherwise collecting garbage at the exit takes a quarter of a brief command.


def _run() -> None:
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    gc.set_threshold(20_000)  # A start leaves little garbage, so collect it seldom.
    logging.captureWarnings(True)
    if sys.argv[1] == "serve":
        # This variable makes prometheus_client count in files, which fails on a full disk.
        os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)
    try:
        __import__(os.environ["DJANGO_SETTINGS_MODULE"])  # Django would hide a bad setting.
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"Bad setting: {error}")
    except (DatabaseError, MigrationSchemaMissing) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(
            f"The database (DATABASE_URL) cannot be used: {error}\n"
            "If it is empty or out of date, run `addiction migrate`."
        )
