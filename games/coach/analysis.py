"""Where an ended game could have been won. Computed once and stored."""

from datetime import datetime
from typing import Any
from uuid import UUID

from addiction import solver
from games.coach.secrecy import refuse_copies
from games.deals.searching import begin_search
from games.history.replay import Round, replay_of
from games.models import Analysis
from games.notation import move_json
from games.play.locks import locked_player
from games.play.lookup import ended_game
from games.refusals import NotYetAvailable

SECONDS_PER_ROUND = 1.0


def analyse(game_id: UUID, player_id: int, now: datetime) -> Analysis:
    game = ended_game(game_id, player_id, now)
    if game.seed_is_secret(now):
        raise NotYetAvailable("This stays secret until its daily or cup closes.")
    refuse_copies(game, now)
    stored = Analysis.objects.filter(game=game).first()
    if stored is None:
        begin_search(player_id)
        rounds = [_analysed(round_) for round_ in replay_of(game).rounds]
        with locked_player(player_id):  # so that the game cannot be deleted meanwhile
            stored, _ = Analysis.objects.get_or_create(game=game, defaults={"rounds": rounds})
    return stored


def _analysed(round_: Round) -> dict[str, Any]:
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
