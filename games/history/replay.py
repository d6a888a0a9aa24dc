"""Plays a game again from its first board and its log."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from addiction.engine import Board, Move
from games.models import DAILY_OPEN, Deal, Game
from games.orders import Intent
from games.play.log import LogIncomplete, read_log
from games.play.lookup import ended_game
from games.play.state import Progress, Step, advance
from games.refusals import NoSuchGame
from games.vocabulary import ActionType, Status


@dataclass
class Round:
    board: Board
    moves: list[tuple[int, Move]] = field(default_factory=list)
    """The moves that stood when the round ended, each with its `seq`."""


class Replay(NamedTuple):
    log: list[Step]
    rounds: list[Round]
    end: Progress
    boards: list[Board]
    """By version."""


def replay_of(game: Game) -> Replay:
    """Every action is checked by the engine."""
    try:
        progress = Progress.start(game.deal.position, game.started_at)
    except Deal.DoesNotExist:
        raise LogIncomplete from None
    log, rounds = read_log(game), [Round(progress.position.board)]
    boards = [progress.position.board]
    for step in log:
        intent = Intent(step.type, step.card, step.source, step.target, step.elapsed_ms)
        progress, _ = advance(progress, intent, step.at)
        boards.append(progress.position.board)
        if step.type == ActionType.REDEAL:
            rounds.append(Round(progress.position.board))
        elif step.type == ActionType.UNDO:
            rounds[-1].moves.pop()
        elif step.card and step.source and step.target:
            rounds[-1].moves.append((step.seq, Move(step.card, step.source, step.target)))
    return Replay(log, rounds, progress, boards)


def replayable_game(game_id: UUID, viewer_id: int | None, now: datetime) -> Game:
    """With its player."""
    game = Game.objects.select_related("player").filter(pk=game_id).first()
    if game and viewer_id == game.player_id:
        ended = ended_game(game_id, game.player_id, now)
        ended.player = game.player
        return ended
    if game and game.player.is_public and public_games(now).filter(pk=game_id).exists():
        return game
    raise NoSuchGame("There is no such replay, or it is not public.")


def public_games(now: datetime) -> QuerySet[Game]:
    """Ranked wins whose seeds are no secret. Their player must be public too."""
    wins = Game.objects.filter(ranked=True, status=Status.WON)
    return wins.exclude(daily_date__gt=(now - DAILY_OPEN).date()).exclude(shared_until__gt=now)
