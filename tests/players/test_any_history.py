"""Whatever a player does, logs replay to the stored boards and figures equal a recount."""

from datetime import datetime, timedelta
from itertools import groupby
from operator import itemgetter
from random import Random

import pytest

from addiction.engine import MINI, board_from_rows, choose_move
from games.models import Game
from moderation.verdicts import void
from stats.leaderboards.histogram import fold_deltas
from tests.client import WIN, part
from tests.moderation.staff import by_staff
from tests.players.verifying import verify


def peak(exported):
    """The most cards placed at any moment, by the engine alone."""
    board = board_from_rows(exported["first_board"], MINI)
    boards, placed = [board], [board.cards_placed]
    for action in exported["actions"]:
        if action["type"] == "move":
            boards.append(boards[-1].after(choose_move(boards[-1], action["card"])))
        elif action["type"] == "undo":
            boards.pop()
        placed.append(boards[-1].cards_placed)
    return max(placed)


def wall_ms(game):
    started, ended = (datetime.fromisoformat(game[name]) for name in ("started_at", "ended_at"))
    return (ended - started) // timedelta(milliseconds=1)


def recount(games, counts, time_ms):
    def won(game):
        return counts(game) and game["status"] == "won"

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
        "fastest_time_ms": min(map(time_ms, wins), default=None),
        "most_cards_placed": max(map(peak, filter(counts, games)), default=0),
    }


def do_something(player, clock, random):
    active = player.get("games/?status=active")["results"]
    if not active or random.random() < 0.3:
        body = random.choice([{}, {}, {"seed": "4"}, {"seed": "2"}, {"variant": "classic"}])
        game = player.start(**body) if "seed" in body else player.start_drawn(**body)
        if random.random() < 0.5:
            clock.advance(seconds=random.randint(1, 900))
            player.send("POST", f"games/{game['id']}/actions/", {"actions": WIN})
        return
    game = random.choice(active)
    verb = random.choice(["moves"] * 8 + ["undo", "redeal", "pause", "resume", "abandon"])
    if game["variant"] == "mini" and random.random() < 0.1:
        verb = "hint"
    body = random.choice(game["legal_moves"] or [{}]) if verb == "moves" else {}
    assert player.send("POST", f"games/{game['id']}/{verb}/", body).status_code in (
        200,
        400,
        409,
        422,
    )


@pytest.mark.parametrize("seed", range(3))
def test_any_history_adds_up(ada, clock, seed):
    random = Random(seed)
    for _ in range(90):
        clock.advance(days=8 * (random.random() < 0.04), seconds=random.randint(1, 900))
        do_something(ada, clock, random)
        if random.random() < 0.05:
            game = random.choice(Game.objects.order_by("started_at"))
            void(game.player_id, [game.id], by_staff())
            fold_deltas()

    games = ada.get("me/export/")["games"]
    ended = [game for game in games if game["variant"] == "mini" and game["status"] != "active"]
    personal = recount(ended, lambda game: True, itemgetter("elapsed_ms"))
    standard = [game for game in ended if game["mode"] == "standard"]
    ranked = recount(standard, itemgetter("ranked"), wall_ms)
    assert 0 < personal["wins"] < personal["played"]
    assert part(ada.figures(), *personal) == tuple(personal.values())
    assert part(ada.figures()["ranked"], *ranked) == tuple(ranked.values())
    assert "No differences" in verify()
