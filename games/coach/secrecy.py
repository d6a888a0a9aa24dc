"""The solver takes no copy of a board on which a rank depends."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from addiction.engine import VARIANTS, Board
from games.coach.likeness import is_copy
from games.models import Deal, Game
from games.modes import MODES
from games.play.lookup import current_games
from games.play.storage import progress_of, round_start
from games.refusals import NotYetAvailable
from games.vocabulary import Status


def refuse_copies(game: Game, now: datetime) -> None:
    """Only the first board can be chosen, and a ranked mode's not even that."""
    if MODES[game.mode].competitive:
        return
    board = game.deal.position.board
    if any(is_copy(board, daily) for daily in _open_dailies(now)):
        raise NotYetAvailable(
            "This board is too like an open daily. Ask again once that has closed."
        )
    if any(is_copy(board, ranked) for ranked in _ranked_boards(game.player_id, now)):
        raise NotYetAvailable("This board is too like your ranked game. Finish that first.")


def _open_dailies(now: datetime) -> Iterator[Board]:
    days = now.date() - timedelta(days=1), now.date()
    for deal in Deal.objects.filter(variant__in=VARIANTS, daily_date__in=days):
        if deal.seed_is_secret(now):
            yield deal.position.board


def _ranked_boards(player_id: int, now: datetime) -> Iterator[Board]:
    for game in current_games(player_id, now).filter(status=Status.ACTIVE, ranked=True):
        position = progress_of(game).position
        yield from {position.board, round_start(position)}
