"""Plays a game again from its first board and its log."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from addiction.engine import Board, Move
from api.rendering import Json
from games.models import Action, Game
from games.presenting import action_json, game_json
from games.problems import GameActive
from games.progress import Intent, Progress, advance
from games.queries import current_game
from games.storage import NoSuchGame
from games.vocabulary import ActionType, Status


@dataclass
class Round:
    board: Board
    moves: list[tuple[int, Move]] = field(default_factory=list)
    """The moves that stood when the round ended, each with its `seq`."""


def replayed(game: Game, log: Iterable[Action]) -> Iterator[Progress]:
    """The game at its deal and after each action, every one checked by the engine."""
    progress = Progress.start(game.deal.position, game.started_at)
    yield progress
    for action in log:
        cell = progress.position.board.cell
        cells = (None if at is None else cell(at) for at in (action.source, action.target))
        intent = Intent(action.type, action.card, next(cells), next(cells), action.elapsed_ms)
        progress, _ = advance(progress, intent, action.at)
        yield progress


def rounds_of(game: Game, log: list[Action]) -> list[Round]:
    boards = (progress.position.board for progress in replayed(game, log))
    rounds = [Round(next(boards))]
    for action, board in zip(log, boards, strict=True):
        if action.type == ActionType.REDEAL:
            rounds.append(Round(board))
        elif action.type == ActionType.UNDO:
            rounds[-1].moves.pop()
        elif action.card and action.source is not None and action.target is not None:
            move = Move(action.card, board.cell(action.source), board.cell(action.target))
            rounds[-1].moves.append((action.seq, move))
    return rounds


def ended_game(game_id: UUID, player_id: int, now: datetime) -> Game:
    game = current_game(game_id, player_id, now)
    if not game.end_reason:
        raise GameActive("This is shown once the game has ended.", game=game_json(game, now))
    return game


def replay(game_id: UUID, viewer_id: int | None, now: datetime) -> Json:
    game = Game.objects.select_related("player", "deal").filter(pk=game_id).first()
    if game and viewer_id == game.player_id:
        game = ended_game(game_id, game.player_id, now)
    elif not (game and _is_public(game, now)):
        raise NoSuchGame("There is no such replay, or it is not public.")
    log = list(game.log)
    return {
        "player_id": game.player_id,
        "username": game.player.username,
        "game": game_json(game, now),
        "rounds": [{"board": round_.board.rows} for round_ in rounds_of(game, log)],
        "actions": [action_json(action, game) for action in log],
    }


def _is_public(game: Game, now: datetime) -> bool:
    ranked_win = game.ranked and game.status == Status.WON
    return ranked_win and not game.player.is_guest and not game.seed_is_secret(now)
