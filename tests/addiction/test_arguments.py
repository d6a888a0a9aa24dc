"""A public function that is given a name or a text for an object says what it takes."""

import pytest

from addiction import engine, grading, solver
from addiction.engine import MINI

BOARD = engine.deal(MINI, "4")
VARIANT_ADVICE = r"`variant` to be a Variant, such as .*read_variant\('mini'\)"
BOARD_ADVICE = r"to be a Board, such as .*read_board\(text\)"


@pytest.mark.parametrize(
    ("function", "arguments", "advice"),
    [
        (grading.grade, ("mini", "4"), VARIANT_ADVICE),
        (grading.grade, (MINI, 4), "`seed` to be a str. It got a value of type int"),
        (grading.difficulties, ("mini",), VARIANT_ADVICE),
        (engine.deal, ("mini", "4"), VARIANT_ADVICE),
        (engine.deal, (MINI, None), "`seed` to be a str"),
        (engine.seed_hash, (4,), "`seed` to be a str"),
        (engine.read_seed, (4,), "`text` to be a str"),
        (engine.read_card, (None,), "`text` to be a str"),
        (engine.read_variant, (MINI,), "`text` to be a str"),
        (engine.read_board, (str(BOARD), "mini"), VARIANT_ADVICE),
        (engine.board_from_rows, (BOARD.rows, "mini"), VARIANT_ADVICE),
        (engine.redeal, (str(BOARD), "4", 1), BOARD_ADVICE),
        (engine.choose_move, (BOARD.rows, "2C"), BOARD_ADVICE),
        (solver.solve, (str(BOARD),), BOARD_ADVICE),
        (solver.plan, (BOARD.rows, 0), BOARD_ADVICE),
        (solver.analyse_round, (str(BOARD), []), BOARD_ADVICE),
        (solver.review_round, (str(BOARD), [], 0), BOARD_ADVICE),
    ],
)
def test_the_error_names_the_function_and_what_it_takes(function, arguments, advice):
    with pytest.raises(TypeError, match=rf"^{function.__name__}\(\) needs .*{advice}"):
        function(*arguments)


def test_arguments_by_name_are_checked_and_optional_ones_may_be_none():
    with pytest.raises(TypeError, match=VARIANT_ADVICE):
        grading.grade(seed="4", variant="mini")
    assert engine.read_board(str(BOARD), variant=None) == BOARD
