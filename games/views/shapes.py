"""Games, as the API shows them."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Annotated, Literal, TypedDict
from uuid import UUID

from django.utils import timezone

from addiction import engine
from addiction.grading import Difficulty
from addiction.solver import Verdict
from api.problems import member_json
from core.damage import skipping_damage
from games import models
from games.coach import hints
from games.modes import MODES, mode_names
from games.notation import Cell, Move, cell_json, move_json
from games.play.end import unranked_reason
from games.play.state import Progress, Step
from games.play.storage import progress_of
from games.vocabulary import ActionType, EndReason, Status
from stats.totals import RECORDS

UNDO_STACK_SHOWN = 500
"""Shuttling a 2 in `montana` can stack 5,000 moves, which would add 310 KB to every answer."""

Board = Annotated[Sequence[Sequence[str | None]], "Four rows of cards, with null for a gap."]
Grade = Annotated[str | None, Difficulty, "Null unless the server has graded the deal."]
Outlook = Annotated[str, Verdict, "What the solver has proved, assuming no further redeal."]
Seed = Annotated[str | None, "Null while the seed is secret."]


class Game(TypedDict):
    id: UUID
    variant: Annotated[str, "One of `variants/`. More may be added."]
    mode: Annotated[str, Literal[*mode_names()], "More may be added."]
    version: Annotated[int, "The number of actions in the log."]
    status: Annotated[str, Status]
    end_reason: Annotated[str | None, EndReason, "More may be added."]
    board: Board
    runs: Annotated[Sequence[int], "The number of solved cards in each row."]
    cards_placed: int
    legal_moves: Annotated[list[Move], "Each can be posted to `moves/` as it is."]
    moves: Annotated[int, "The number of card moves that were not undone."]
    undos: int
    hints: int
    redeals_left: int
    can_undo: bool
    undo_stack: Annotated[
        list[Move],
        f"The moves that can be undone, oldest first: the last {UNDO_STACK_SHOWN} at most.",
    ]
    paused: bool
    ranked: Annotated[bool, "Whether a win counts on the leaderboards."]
    unranked_reason: Annotated[
        str | None, "`mode`, `hint`, `too_fast`, `held`, `voided`, `merged`, `easy` or more."
    ]
    winnable: Annotated[bool | None, "True if the deal is proved winnable, and otherwise null."]
    difficulty: Grade
    daily_date: date | None
    cup: Annotated[str | None, "The code of the cup that the game belongs to."]
    cup_deal: Annotated[int | None, "Which of the cup's deals, counted from 0."]
    seed: Seed
    seed_hash: Annotated[str, "The SHA-256 of the seed, in hexadecimal."]
    shuffle_version: int
    elapsed_ms: Annotated[int, "The play clock, which stops while the game is paused."]
    started_at: datetime
    played_at: Annotated[datetime, "The time that an upload gave, and otherwise `started_at`."]
    ended_at: datetime | None
    expires_at: Annotated[datetime | None, "Null once the game has ended."]
    new_records: Annotated[list[str], list[Literal[*RECORDS]], "The personal bests that it set."]


def game_json(game: models.Game, now: datetime, progress: Progress | None = None) -> Game:
    """Pass the game's `progress` if it is at hand, since its board has cached the legal moves."""
    progress = progress or progress_of(game)
    position = progress.position
    board = position.board
    active = not game.end_reason
    undoable = position.last_moves(UNDO_STACK_SHOWN) if active else []
    contest = MODES[game.mode].answer_fields(game)
    return {
        "id": game.id,
        "variant": game.variant,
        "mode": game.mode,
        "version": game.version,
        "status": game.status,
        "end_reason": game.end_reason,
        "board": board.rows,
        "runs": board.runs,
        "cards_placed": board.cards_placed,
        "legal_moves": [move_json(move) for move in board.legal_moves] if active else [],
        "moves": game.moves,
        "undos": game.undos,
        "hints": game.hints,
        "redeals_left": position.redeals_left,
        "can_undo": bool(undoable),
        "undo_stack": [move_json(move) for move in undoable],
        "paused": game.paused,
        "ranked": game.ranked,
        "unranked_reason": unranked_reason(game),
        "winnable": game.winnable or None,
        "difficulty": game.difficulty,
        "daily_date": contest.get("daily_date"),
        "cup": contest.get("cup"),
        "cup_deal": contest.get("cup_deal"),
        "seed": game.revealed_seed(now),
        "seed_hash": engine.seed_hash(game.seed),
        "shuffle_version": game.shuffle_version,
        "elapsed_ms": progress.elapsed_ms(now),
        "started_at": game.started_at,
        "played_at": game.not_after_start(game.played_at),
        "ended_at": game.ended_at,
        "expires_at": game.expires_at,
        "new_records": game.new_records.split(),
    }


def games_json(games: Iterable[models.Game], now: datetime) -> list[Game]:
    """A game that cannot be read is logged and left out, so that the others still show."""
    shown = []
    for game in games:
        with skipping_damage(game):
            shown.append(game_json(game, now))
    return shown


# `from` is a keyword, so a class statement cannot declare it.
LoggedAction = TypedDict(
    "LoggedAction",
    {
        "seq": Annotated[int, "The game's version after this action, so the first is 1."],
        "type": Annotated[str, ActionType],
        "card": str | None,
        "from": Cell | None,
        "to": Cell | None,
        "elapsed_ms": int,
        "at": datetime,
    },
)


def action_json(step: Step) -> LoggedAction:
    return {
        "seq": step.seq,
        "type": step.type,
        "card": step.card,
        "from": step.source and cell_json(step.source),
        "to": step.target and cell_json(step.target),
        "elapsed_ms": step.elapsed_ms,
        "at": step.at,
    }


class ReplayRound(TypedDict):
    board: Board


Action = TypedDict("Action", {"type": str, "card": str, "from": Cell, "to": Cell}, total=False)


class Hint(TypedDict):
    action: Annotated[Action, "A move or a redeal."]
    outlook: Outlook
    game: Game


def hint_json(hint: hints.Hint, now: datetime) -> Hint:
    action: Action = {"type": ActionType.REDEAL}
    if hint.move:
        action = {"type": ActionType.MOVE, **move_json(hint.move)}
    return {"action": action, "outlook": hint.outlook, "game": game_json(hint.game, now)}


member_json.register(models.Game, lambda game: game_json(game, timezone.now()))
member_json.register(engine.Move, move_json)
