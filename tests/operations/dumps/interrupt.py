"""Migrates, cut off once just before each migration is recorded. A process of its own.

It fails if SQLite checks every key, or copies a large table.
"""

import re

import django
from django.core.management import call_command
from django.db import connection

cut = set()


class CutOff(BaseException):
    pass


def cut_off_once(execute, sql, parameters, *rest):
    assert not re.search(r'foreign_key_check|new__(games_|stats_|accounts_player")', sql), sql
    if sql.startswith('INSERT INTO "django_migrations"') and tuple(parameters[:2]) not in cut:
        cut.add(tuple(parameters[:2]))
        raise CutOff
    return execute(sql, parameters, *rest)


if __name__ == "__main__":
    django.setup()
    while True:
        try:
            with connection.execute_wrapper(cut_off_once):
                call_command("migrate", verbosity=0, skip_checks=True)
            break
        except CutOff:
            connection.close()
    call_command("verify")
    print(f"Cut off: {len(cut)}")
