"""Whatever a player does, logs replay to the stored boards and figures equal a recount."""

from itertools import groupby
from random import Random

import pytest

from games.models import Game
from games.players import set_voided
from stats.histogram import fold_deltas
from tests.games.test_verify import verify
from tests.players import WIN, part


def recount(games, won):
    games = sorted(games, key=lambda game: game["ended_at"])
    streaks = [len(list(run)) for is_win, run in groupby(games, won) if is_win]
    wins = list(filter(won, games))
    return {
        "played": len(games),
        "wins": len(wins),
        "losses": len(games) - len(wins),
        "abandoned": sum(game["end_reason"] not in ("solved", "stuck") for game in games),
        "current_streak": streaks[-1] if games and won(games[-1]) else 0,
        "best_streak": max(streaks, default=0),
        "fewest_moves": min((game["moves"] for game in wins), default=None),
    }


def do_something(player, random):
    active = player.get("games/?status=active")["results"]
    if not active or random.random() < 0.3:
        body = random.choice([{}, {}, {"seed": "4"}, {"seed": "2"}, {"variant": "classic"}])
        game = player.start(**body) if "seed" in body else player.start_drawn(**body)
        if random.random() < 0.5:
            player.send("POST", f"games/{game['id']}/actions/", {"actions": WIN})
        return
    game = random.choice(active)
    verb = random.choice(["moves"] * 8 + ["undo", "redeal", "pause", "resume", "abandon"])
    if game["variant"] == "mini" and random.random() < 0.1:
        verb = "hint"
    body = random.choice(game["legal_moves"] or [{}]) if verb == "moves" else {}
    assert player.send("POST", f"games/{game['id']}/{verb}/", body).status_code < 500


@pytest.mark.parametrize("seed", range(3))
def test_any_history_adds_up(ada, clock, seed):
    random = Random(seed)
    for _ in range(90):
        clock.advance(days=8 * (random.random() < 0.04), seconds=random.randint(1, 900))
        do_something(ada, random)
        if random.random() < 0.05:
            set_voided(random.choice(Game.objects.order_by("started_at")), True)
            fold_deltas()

    games = ada.get("games/?variant=mini&limit=200")["results"]
    ended = [game for game in reversed(games) if game["status"] != "active"]
    personal = recount(ended, lambda game: game["status"] == "won")
    standard = [game for game in ended if game["mode"] == "standard"]
    ranked = recount(standard, lambda game: game["status"] == "won" and game["ranked"])
    assert 0 < personal["wins"] < personal["played"]
    assert part(ada.figures(), *personal) == tuple(personal.values())
    assert part(ada.figures()["ranked"], *ranked) == tuple(ranked.values())
    assert "No differences" in verify()
