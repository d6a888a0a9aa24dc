"""The `addiction` command."""

import logging
import os
import sys
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError
from django.db.migrations.exceptions import MigrationSchemaMissing

USAGE = """\
usage: addiction <command> [options]

  serve    migrate, then serve the API and the browser client, with the background jobs
  worker   run the background jobs alone
  solve    solve a typed board or a seed
  verify   replay every log and recount every figure
  demo     fill the database with demo players

`addiction <command> --help` describes one; `addiction help` adds Django's commands."""


def main() -> None:
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    logging.captureWarnings(True)
    with ExitStack() as cleanup:
        if sys.argv[1] == "serve":
            # prometheus_client reads this on import, which happens while Django starts.
            folder = cleanup.enter_context(TemporaryDirectory(prefix="addiction-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        try:
            __import__(os.environ["DJANGO_SETTINGS_MODULE"])  # Django would hide this error
            execute_from_command_line()
        except ImproperlyConfigured as error:
            sys.exit(f"Bad setting: {error}")
        except (DatabaseError, MigrationSchemaMissing) as error:
            if "--traceback" in sys.argv:
                raise
            sys.exit(f"The database (DATABASE_URL) cannot be used: {error}")
