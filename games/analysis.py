"""Where an ended game could have been won. Computed once and stored."""

from datetime import datetime
from uuid import UUID

from accounts.locking import locked_player
from addiction import solver
from api.rendering import Json
from games.models import Analysis
from games.presenting import move_json
from games.problems import NotYetAvailable
from games.replaying import Round, ended_game, rounds_of
from games.searching import search_slot

SECONDS_PER_ROUND = 1.0


def analysis(game_id: UUID, player_id: int, now: datetime) -> Json:
    game = ended_game(game_id, player_id, now)
    if game.seed_is_secret(now):
        raise NotYetAvailable
    stored = Analysis.objects.filter(game=game).first()
    if stored is None:
        with search_slot(player_id):
            rounds = [_analysed(round_) for round_ in rounds_of(game, list(game.log))]
        with locked_player(player_id):  # so that the game cannot be deleted meanwhile
            stored, _ = Analysis.objects.get_or_create(game=game, defaults={"rounds": rounds})
    return {"rounds": stored.rounds}


def _analysed(round_: Round) -> Json:
    played = [move for _, move in round_.moves]
    found = solver.analyse_round(round_.board, played, SECONDS_PER_ROUND)
    losing_move = None
    if found.losing_move is not None:
        seq, move = round_.moves[found.losing_move]
        losing_move = {"seq": seq} | move_json(move)
    return {
        "board": [list(row) for row in round_.board.rows],
        "outlook": found.verdict.value,
        "line": [move_json(move) for move in found.line] or None,
        "losing_move": losing_move,
    }
