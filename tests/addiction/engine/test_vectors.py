import pytest

from addiction.engine import MINI, VARIANTS, Position, choose_move, deal
from tests.vectors import GAMES, steps

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda g: f"{g['variant']}-{g['seed']}")


@each_game
def test_move_trees_have_the_recorded_size(game):
    boards, sizes = [deal(VARIANTS[game["variant"]], game["seed"])], []
    for _ in game["perft"]:
        boards = [board.after(move) for board in boards for move in board.legal_moves]
        sizes.append(len(boards))
    assert sizes == game["perft"]


@each_game
def test_recorded_rounds_replay(game):
    position = Position(deal(VARIANTS[game["variant"]], game["seed"]), game["seed"])
    for number, round_ in enumerate(game["rounds"]):
        if number:
            position = position.redeal()
        assert str(position.board).splitlines() == round_["start"]
        for card, target in steps(round_):
            position = position.play(choose_move(position.board, card, target=target))
        assert str(position.board).splitlines() == round_["end"]
        assert list(position.board.runs) == round_["runs"]
    assert position.is_won == (sum(round_["runs"]) == len(position.board.variant.cards))


def test_a_deal_without_a_first_move_is_lost():
    assert Position(deal(MINI, "108"), "108").is_lost
