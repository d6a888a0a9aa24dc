"""What tests set up and check over HTTP, beside the browser."""

import secrets

from tests.client import PASSWORD


def winning_line(api, game):
    """Gives the same board to the solver as a custom game."""
    ended = [{"type": "abandon"}]
    copy = api("POST", "games/", variant=game["variant"], board=game["board"], actions=ended)
    (round_,) = api("GET", f"games/{copy['id']}/analysis/")["rounds"]
    return [{"type": "move", **move} for move in round_["line"]]


def win_ranked_game(api, elapsed_ms=None):
    game = api("POST", "games/", variant="mini", winnable=True)
    actions = [action | {"elapsed_ms": elapsed_ms} for action in winning_line(api, game)]
    return api("POST", f"games/{game['id']}/actions/", actions=actions)


def client_of(http, token):
    def api(method, path, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = http.request(method, f"/api/v1/{path}", json=body or None, headers=headers)
        answer.raise_for_status()
        return answer.json() if answer.content else None

    return api


def new_name():
    return f"player-{secrets.token_hex(4)}"


def stranger(http, username=None):
    """Another registered player's client."""
    anyone = client_of(http, None)
    session = anyone("POST", "auth/register/", username=username or new_name(), password=PASSWORD)
    return client_of(http, session["token"])
