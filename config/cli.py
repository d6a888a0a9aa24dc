"""The `addiction` command."""

import gc
import logging
import os
import re
import sys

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
    gc.set_threshold(20_000)  # nearly all that a start makes is kept, so looking often is wasted
    logging.captureWarnings(True)
    if sys.argv[1] == "serve":
        # With this, prometheus_client would count in files, which a full disk makes fail.
        os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)
    try:
        __import__(os.environ["DJANGO_SETTINGS_MODULE"])  # Django would hide this error
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"Bad setting: {error}")
    except (DatabaseError, MigrationSchemaMissing) as error:
        if "--traceback" in sys.argv:
            raise
        if re.search(r"no such (table|column)|(relation|column) \S+ does not exist", str(error)):
            sys.exit("The database is empty or out of date. Run `addiction migrate`.")
        sys.exit(f"The database (DATABASE_URL) cannot be used: {error}")
