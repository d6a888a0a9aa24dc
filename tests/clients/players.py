"""Players of a live server."""

import secrets

from addiction import engine, solver
from tests.client import PASSWORD, WINNING_SEED

PRACTICE = {"variant": "mini", "seed": WINNING_SEED}


def answer(response):
    assert response.is_success, response.text
    return response.json()


def registered(server):
    """A client, and its username. Tests share the server, so the name is a new one."""
    client, name = server.guest(), f"player-{secrets.token_hex(6)}"
    body = {"username": name, "password": PASSWORD, "email": f"{name}@example.com"}
    answer(client.post("auth/register/", json=body))
    return client, name


def win_ranked(client, **order):
    game = answer(client.post("games/", json={"variant": "mini"} | order))
    line = solver.solve(engine.board_from_rows(game["board"]), 60).moves
    actions = [{"type": "move", "card": move.card, "to": move.target._asdict()} for move in line]
    game = answer(client.post(f"games/{game['id']}/actions/", json={"actions": actions}))
    assert (game["status"], game["ranked"]) == ("won", True)
    return game
