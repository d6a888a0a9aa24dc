from collections.abc import Iterator
from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from accounts.following import follows
from accounts.models import Player
from accounts.queries import profile
from accounts.tokens import devices
from api.paging import Pager
from api.rendering import to_json
from games.models import Game
from games.presenting import action_json, game_json
from games.queries import current_games
from stats.queries import personal_stats


def export_player(player: Player) -> Iterator[bytes]:
    """One JSON document in pieces, of which the largest is a game."""
    now = timezone.now()
    games = current_games(player.pk, now).select_related("deal")
    head = {
        "profile": profile(player),
        "stats": personal_stats(player),
        "following": [row.followed.username for row in follows(player.pk).order_by("pk")],
        "devices": [token.device for token in devices(player.pk).order_by("created_at")],
    }
    return _pieces(to_json(head), games, now)


def _pieces(head: bytes, games: QuerySet[Game], now: datetime) -> Iterator[bytes]:
    yield head.removesuffix(b"}") + b',"games":['
    for number, game in enumerate(Pager(games, ("started_at", "id")).everything()):
        whole = game_json(game, now) | {
            "first_board": game.deal.position.board.rows,
            "actions": [action_json(action, game) for action in game.log],
        }
        yield (b"," if number else b"") + to_json(whole)
    yield b"]}"
