import pytest

from tests.client import WIN, part


@pytest.fixture
def game(ada):
    return ada.play(ada.start(seed="4"), WIN[:3])


def test_a_repeat_changes_nothing(ada, game):
    assert ada.do(game, "moves", version=1, card=WIN[1]["card"]) == game
    assert ada.do(game, "moves", version=2, to=WIN[2]["to"]) == game
    assert ada.play(game, WIN[:2], version=0) == game


def test_a_batch_that_overlaps_the_log_applies_the_rest(ada, game):
    assert ada.play(game, WIN[1:6], version=1)["version"] == 6
    assert [action["card"] for action in ada.log(game)] == [move["card"] for move in WIN[:6]]


def test_the_index_of_a_refusal_counts_the_repeated_actions(ada, game):
    assert ada.play(game, [*WIN[1:4], WIN[3]], "illegal_move", version=1)["index"] == 3


def test_anything_else_is_a_conflict(ada, game):
    refusals = [
        ada.do(game, "moves", "version_conflict", version=0, card=WIN[1]["card"]),
        ada.do(game, "moves", "version_conflict", version=0, to=WIN[1]["to"]),
        ada.do(game, "moves", "version_conflict", version=0, **{"from": WIN[0]["to"]}),
        ada.do(game, "undo", "version_conflict", version=2),
        ada.do(game, "undo", "version_conflict", version=4),
        ada.do(game, "hint", "version_conflict", version=2),
    ]
    assert [refusal["game"] for refusal in refusals] == [game] * 6


def test_a_repeated_undo_takes_back_one_move(ada, game):
    assert ada.do(game, "undo", version=3) == ada.do(game, "undo", version=3)
    assert ada.reload(game)["moves"] == 2


def test_a_retried_winning_request_is_counted_once(ada, game):
    won = ada.play(game, WIN[3:], version=3)
    assert ada.play(game, WIN[3:], version=3) == won
    assert part(ada.figures(), "played", "wins") == (1, 1)


def test_a_replacement_stands_in_the_log_as_an_abandon(ada, game):
    ada.start(seed="1")
    assert ada.do(game, "abandon", version=3)["end_reason"] == "replaced"
    ada.play(game, WIN[3:], "version_conflict", version=3)
