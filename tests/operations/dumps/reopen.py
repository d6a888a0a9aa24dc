"""Migrates a release's data, then reads it and plays on. A process of its own, for its database."""

import json
import sys
from datetime import datetime, timedelta

import django
from django.core.management import call_command
from django.utils import timezone

from tests.operations.dumps import FOLDER
from tests.players import PASSWORD, WIN, Client


def without_additions(answer, old):
    """Later releases may add fields."""
    if isinstance(answer, dict) and isinstance(old, dict):
        return {key: without_additions(answer[key], old[key]) for key in old if key in answer}
    if isinstance(answer, list) and isinstance(old, list) and len(answer) == len(old):
        return list(map(without_additions, answer, old))
    return answer


def reopen(saved):
    now = datetime.fromisoformat(saved["now"])
    timezone.now = lambda: now  # or in time every token lapses and every game expires
    call_command("migrate", verbosity=0)
    call_command("verify")
    for name, answers in saved["answers"].items():
        for path, old in answers.items():
            answer = without_additions(Client(saved["tokens"][name]).get(path), old)
            assert answer == old, f"{path} for {name} was {old}\nand is {answer}"

    now += timedelta(minutes=1)
    ada = Client(Client().post("auth/login/", {"username": "ada", "password": PASSWORD})["token"])
    (game,) = ada.get("games/?status=active&mode=standard")["results"]
    wins = ada.figures()["wins"]
    ada.play(game, WIN[game["version"] :])
    assert ada.figures()["wins"] == wins + 1
    Client.registered("newcomer").win()
    call_command("verify")


if __name__ == "__main__":
    django.setup()
    reopen(json.loads((FOLDER / sys.argv[1] / "answers.json").read_text()))
