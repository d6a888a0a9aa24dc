import json
from pathlib import Path

from addiction.engine import Cell


def load(name):
    return json.loads((Path(__file__).parent / f"{name}.json").read_text())


GAMES = load("games")


def steps(round_):
    """The round's moves as (card, target)."""
    return [(text[:2], Cell(*map(int, text[3:].split(",")))) for text in round_["moves"].split()]


def actions(variant, seed):
    """The whole recorded game as API actions."""
    (game,) = (game for game in GAMES if (game["variant"], game["seed"]) == (variant, seed))
    log = []
    for round_ in game["rounds"]:
        log.append({"type": "redeal"})
        log += [{"type": "move", "card": card, "to": to._asdict()} for card, to in steps(round_)]
    return log[1:]
