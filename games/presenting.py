"""Games as the API shows them. This is the only way out for a seed."""

from datetime import datetime

from addiction.engine import VARIANTS, Board, Cell, Move, seed_hash
from api.rendering import Json
from games.models import Action, Game
from games.progress import Progress


def cell_json(cell: Cell) -> Json:
    return {"row": cell.row, "col": cell.col}


def move_json(move: Move) -> Json:
    return {"card": move.card, "from": cell_json(move.source), "to": cell_json(move.target)}


def action_json(action: Action, game: Game) -> Json:
    def cell(index: int | None) -> Json | None:
        width = VARIANTS[game.variant].width
        return None if index is None else cell_json(Cell(*divmod(index, width)))

    return {
        "seq": action.seq,
        "type": action.type,
        "card": action.card,
        "from": cell(action.source),
        "to": cell(action.target),
        "elapsed_ms": action.elapsed_ms,
        "at": action.at,
    }


def game_json(game: Game, now: datetime, progress: Progress | None = None) -> Json:
    """Pass the game's `progress` if it is at hand: its board has worked out its moves already."""
    progress = progress or game.progress
    position = progress.position
    board: Board = position.board
    active = not game.end_reason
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
        "can_undo": active and bool(position.trail),
        "paused": game.paused,
        "ranked": game.ranked,
        "winnable": game.winnable or None,
        "daily_date": game.daily_date,
        "seed": None if game.seed_is_secret(now) else game.seed,
        "seed_hash": seed_hash(game.seed),
        "shuffle_version": game.shuffle_version,
        "elapsed_ms": progress.elapsed_ms(now),
        "started_at": game.started_at,
        "played_at": game.played_at or game.started_at,
        "ended_at": game.ended_at,
        "expires_at": game.expires_at,
        "new_records": game.new_records.split(),
    }
