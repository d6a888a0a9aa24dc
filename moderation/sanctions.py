from django.utils import timezone

from games.models import Game
from games.modes import MODES
from games.play.end import is_ranked
from games.play.locks import locked_player
from stats.figures.recount import Marks, Recount
from stats.figures.writing import replace_figures
from stats.leaderboards.entries import relist


def set_voided(game: Game, voided: bool) -> bool:
    """Makes an ended competitive game a ranked loss, or takes that back. False for others."""
    if not game.end_reason or game.merged or not MODES[game.mode].competitive:
        return False
    marks = Marks.of(game.player_id)
    then_voided = marks.voided | {game.id} if voided else marks.voided - {game.id}
    recount = Recount(game.player_id, marks._replace(voided=then_voided))
    with locked_player(game.player_id) as player:
        result = player.results.get(game_id=game.id)
        result.voided_at = timezone.now() if voided else None
        result.save(update_fields=["voided_at"])
        replace_figures(player, recount.figures(player))
        game.ranked = is_ranked(game, result)
        game.save(update_fields=["ranked"])
    return True


def set_delisted(player_id: int, delisted: bool) -> None:
    with locked_player(player_id) as player:
        player.delisted = delisted
        player.save(update_fields=["delisted"])
        relist(player)
