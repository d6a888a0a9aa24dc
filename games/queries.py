from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from games.ending import expire_overdue
from games.models import Game
from games.storage import load


def current_game(game_id: UUID, player_id: int, now: datetime) -> Game:
    """The player's game, ended first if its time has run out."""
    game = load(game_id, player_id)
    if game.is_overdue(now):
        expire_overdue(player_id, now)
        return load(game_id, player_id)
    return game


def current_games(player_id: int, now: datetime) -> QuerySet[Game]:
    expire_overdue(player_id, now)
    return Game.objects.filter(player=player_id)
