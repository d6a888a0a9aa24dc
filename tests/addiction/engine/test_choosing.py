import pytest

from addiction.engine import (
    CLASSIC,
    MONTANA,
    AmbiguousMove,
    Board,
    Cell,
    IllegalMove,
    Move,
    Position,
    choose_move,
)

TEXT = """
    2C 3C -- 8D 8C 4S 8S 7C TH 5H KH -- 8H
    -- QH 7D TD 3H 5D JH 7S 9D 9S 4D 4C TC
    -- 2S 3D 2H KD 9H 2D 6D KC QC 4H 6C 3S
    6H TS 5C 6S QS JD 7H JS 5S KS JC QD 9C
"""
BOARD = Board.from_text(CLASSIC, TEXT)


def test_a_card_or_a_gap_alone_is_enough():
    move = Move("4C", Cell(1, 11), Cell(0, 2))
    assert choose_move(BOARD, "4C") == move
    assert choose_move(BOARD, source=move.source) == move
    assert choose_move(BOARD, target=move.target) == move


def test_a_choice_lists_its_candidates():
    with pytest.raises(AmbiguousMove, match="which gap") as refusal:
        choose_move(BOARD, "2S")
    assert [str(move) for move in refusal.value.candidates] == ["2S@1,0", "2S@2,0"]
    with pytest.raises(AmbiguousMove, match="which card") as refusal:
        choose_move(BOARD, target=Cell(1, 0))
    assert [move.card for move in refusal.value.candidates] == ["2D", "2H", "2S"]


@pytest.mark.parametrize(
    ("card", "source", "target", "reason"),
    [
        ("4D", None, Cell(0, 2), r"needs the 4 of clubs \(4C\)"),
        ("4D", None, None, "needs a gap right after the 3 of diamonds"),
        (None, None, Cell(0, 11), "after a King takes no card"),
        ("4C", None, Cell(1, 0), "takes only a 2"),
        ("4C", None, Cell(3, 3), "the 6 of spades .* is there"),
        ("2C", None, Cell(1, 0), "stays there"),
        ("AC", None, None, "not used in classic"),
        ("4C", Cell(3, 3), None, "is at row 1, column 11"),
        (None, Cell(1, 0), None, "no card at row 1, column 0"),
        ("4C", None, Cell(-1, 2), "rows 0 to 3"),
        (None, Cell(0, 13), None, "columns 0 to 12"),
    ],
)
def test_a_refusal_says_why(card, source, target, reason):
    with pytest.raises(IllegalMove, match=reason):
        choose_move(BOARD, card, source, target)


def test_a_gap_after_a_gap_takes_nothing():
    with pytest.raises(IllegalMove, match="after another gap"):
        choose_move(BOARD.swapped(3, 11), target=Cell(0, 3))


def test_in_montana_a_two_may_leave_the_first_column():
    board = Board.from_text(MONTANA, TEXT)
    assert board.after(choose_move(board, "2C", target=Cell(1, 0))).runs == (0, 1, 0, 0)


def test_a_position_plays_only_legal_moves():
    with pytest.raises(IllegalMove):
        Position(BOARD, "1").play(Move("4D", Cell(1, 10), Cell(0, 2)))
