"""What a device needs to take over a game: its undo stack, and the end of its log."""

import pytest

from games.views.shapes import UNDO_STACK_SHOWN
from tests.api.answers import faulty_fields
from tests.client import WIN, WINNING_SEED
from tests.vectors import actions

UNDO, REDEAL = {"type": "undo"}, {"type": "redeal"}


def taken_back(board, move):
    rows = [list(row) for row in board]
    assert rows[move["to"]["row"]][move["to"]["col"]] == move["card"]
    rows[move["to"]["row"]][move["to"]["col"]] = None
    rows[move["from"]["row"]][move["from"]["col"]] = move["card"]
    return rows


@pytest.mark.parametrize("variant", ["classic", "mini", "montana"])
def test_the_undo_stack_alone_foretells_every_undo(ada, variant):
    dealt = ada.start_drawn("3", variant=variant)
    game = ada.reload(ada.play(dealt, [*actions(variant, "3")[:26], UNDO]))
    logged = [{name: step[name] for name in ("card", "from", "to")} for step in ada.log(game)]
    assert (game["undo_stack"], game["seed"]) == (logged[:25], None)
    while stack := game["undo_stack"]:
        board = taken_back(game["board"], stack[-1])
        game = ada.do(game, "undo")
        assert (game["board"], game["undo_stack"]) == (board, stack[:-1])
    assert (game["board"], game["can_undo"]) == (dealt["board"], False)


def test_a_pause_keeps_the_stack_and_a_redeal_or_an_ending_empties_it(ada):
    game = ada.start(variant="classic", seed="1")
    move = game["legal_moves"][0]
    assert ada.do(game, "moves", **move)["undo_stack"] == [move]
    assert ada.do(game, "pause")["undo_stack"] == [move]
    game = ada.play(game, [{"type": "resume"}, REDEAL])
    assert game["undo_stack"] == []
    ada.do(game, "moves", **game["legal_moves"][0])
    assert ada.do(game, "abandon")["undo_stack"] == []


def test_a_very_long_stack_shows_its_newest_moves_and_all_can_be_undone(ada):
    rows = [number % 3 for number in range(UNDO_STACK_SHOWN + 2)]
    shuttle = [{"type": "move", "card": "2C", "to": {"row": row, "col": 0}} for row in rows]
    game = ada.start(variant="montana", seed="1", actions=[REDEAL, *shuttle])
    assert [move["to"]["row"] for move in game["undo_stack"]] == rows[2:]
    game = ada.play(game, [UNDO] * UNDO_STACK_SHOWN)
    assert [move["to"]["row"] for move in game["undo_stack"]] == rows[:2]


def test_the_log_can_be_read_after_a_version_in_pages(ada):
    game = ada.start(seed=WINNING_SEED, actions=WIN[:9])
    path, log = f"games/{game['id']}/actions/", ada.log(game)
    first = ada.get(f"{path}?after=4&limit=3")
    second = ada.get(first["next"])
    assert (first["results"], second["results"], second["next"]) == (log[4:7], log[7:], None)
    assert ada.get(second["previous"]) == first
    assert [ada.get(f"{path}?after={after}")["results"] for after in (0, 9, 99)] == [log, [], []]
    assert faulty_fields(ada.get(f"{path}?after=-1", "invalid")) == ["after"]
