"""Writes the dumps of the current version, and its schema, and what its API gives from them."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import django
from django.apps import apps
from django.core.management import call_command
from django.utils import timezone

from tests.client import Client
from tests.harness.postgres import Postgres, find_programs
from tests.harness.server import COMPILED, ROOT
from tests.operations.dumps import FOLDER, VERSION

ASKED = [
    *("me/", "me/stats/", "me/following/", "games/", "daily/?variant=mini"),
    *("leaderboards/mini/fastest_time/", "leaderboards/mini/wins/?period=week"),
    *("me/blocks/", "me/identities/", "me/export/", "cups/", "games/?mode=cup"),
    *("daily/calendar/?variant=mini", "leaderboards/mini/daily_cards/"),
]


class Clock:
    now = datetime(2026, 11, 10, 12, 0, 0, 123456, tzinfo=UTC)

    def advance(self, **duration):
        self.now += timedelta(**duration)


def ask(player):
    cups = [f"cups/{cup['code']}/standings/" for cup in player.get("cups/")["results"]]
    oldest = [f"games/{game['id']}/actions/" for game in player.get("games/")["results"][-1:]]
    return {path: player.get(path) for path in (*ASKED, *cups, *oldest)}


def play():
    django.setup()
    from tests.operations.dumps.history import live_through  # it imports models

    clock = Clock()
    timezone.now = lambda: clock.now
    call_command("migrate", verbosity=0)
    tokens = live_through(clock)
    answers = {name: ask(Client(token)) for name, token in tokens.items()}
    models = apps.get_models(include_auto_created=True)
    assert not (empty := [model for model in models if not model.objects.exists()]), empty
    return {"now": clock.now.isoformat(), "tokens": tokens, "answers": answers}


def sqlite_dump(file):
    with closing(sqlite3.connect(file)) as database:
        return "\n".join(database.iterdump()) + "\n"


def postgresql_dump(file):
    with Postgres() as postgres:
        command = [sys.executable, ROOT / "manage.py", "import_sqlite", file]
        subprocess.run(command, env=os.environ | {"DATABASE_URL": postgres.url}, check=True)
        command = [find_programs() / "pg_dump", "--no-owner", postgres.url]
        text = subprocess.check_output(command, text=True)
    # Without comments, and without the lines that only recent versions of psql know.
    return re.sub(r"^(--.*|\\(un)?restrict .*|SET transaction_timeout .*|)\n", "", text, flags=re.M)


if __name__ == "__main__":
    release = FOLDER / VERSION
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(
            ADDICTION_DATA_DIR=data,
            ADDICTION_LOG_LEVEL="warning",
            ADDICTION_STOCK="1",
            DATABASE_URL="",
            DJANGO_SETTINGS_MODULE="config.settings",
            NUMBA_CACHE_DIR=str(COMPILED),
        )
        answers, file = play(), Path(data) / "addiction.sqlite3"
        release.mkdir(exist_ok=True)
        (release / "sqlite.sql").write_text(sqlite_dump(file))
        (release / "postgresql.sql").write_text(postgresql_dump(file))
        (release / "answers.json").write_text(json.dumps(answers) + "\n")
        shutil.copy(ROOT / "docs" / "openapi.yaml", release)

        from tests.operations.dumps.links import make_links  # it imports models

        (release / "links.json").write_text(json.dumps(make_links(answers["tokens"])) + "\n")
