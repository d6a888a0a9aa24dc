from games.play.locks import locked_player
from stats.figures.writing import reset_personal_figures


def reset_figures(player_id: int) -> None:
    with locked_player(player_id) as player:
        reset_personal_figures(player)
