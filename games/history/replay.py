"""Plays a game again from its first board and its log."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from addiction.engine import Board, Move
from games.models import Deal, Game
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


def replay_of(game: Game) -> Replay:
    """Every action is checked by the engine."""
    try:
        progress = Progress.start(game.deal.position, game.started_at)
    except Deal.DoesNotExist:
        raise LogIncomplete from None
    log, rounds = read_log(game), [Round(progress.position.board)]
    for step in log:
        intent = Intent(step.type, step.card, step.source, step.target, step.elapsed_ms)
        progress, _ = advance(progress, intent, step.at)
        if step.type == ActionType.REDEAL:
            rounds.append(Round(progress.position.board))
        elif step.type == ActionType.UNDO:
            rounds[-1].moves.pop()
        elif step.card and step.source and step.target:
            rounds[-1].moves.append((step.seq, Move(step.card, step.source, step.target)))
    return Replay(log, rounds, progress)


def replayable_game(game_id: UUID, viewer_id: int | None, now: datetime) -> Game:
    """With its player."""
    game = Game.objects.select_related("player").filter(pk=game_id).first()
    if game and viewer_id == game.player_id:
        ended = ended_game(game_id, game.player_id, now)
        ended.player = game.player
        return ended
    if game and _is_public(game, now):
        return game
    raise NoSuchGame("There is no such replay, or it is not public.")


def _is_public(game: Game, now: datetime) -> bool:
    ranked_win = game.ranked and game.status == Status.WON
    return ranked_win and not game.player.is_guest and not game.seed_is_secret(now)
