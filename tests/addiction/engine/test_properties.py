import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st

from addiction.engine import CLASSIC, VARIANTS, Board, Position, deal, read_board


@st.composite
def games(draw):
    """The positions of a game played at random."""
    variant = draw(st.sampled_from(list(VARIANTS.values())))
    seed, random = str(draw(st.integers(0, 10**6))), draw(st.randoms(use_true_random=True))
    positions = [position := Position(deal(variant, seed), seed)]
    while len(positions) < 80 and not (position.is_won or position.is_lost):
        moves = position.board.legal_moves
        redeal = position.redeals_left and (not moves or random.random() < 0.03)
        position = position.redeal() if redeal else position.play(random.choice(moves))
        positions.append(position)
    return positions


@given(games())
def test_cards_are_conserved(positions):
    for position in positions:
        cells = position.board.cells
        assert sorted(filter(None, cells)) == sorted(position.board.variant.cards)
        assert cells.count(None) == 4


@given(games())
def test_undo_inverts_a_move(positions):
    for position in positions:
        for move in position.board.legal_moves:
            assert position.play(move).undo() == position


@given(games())
def test_a_redeal_keeps_the_runs_and_opens_a_gap_after_each(positions):
    for position in (p for p in positions[::10] if p.redeals_left):
        before, after = position.board, position.redeal()
        for old, new, run in zip(before.rows, after.board.rows, before.runs, strict=True):
            assert new[: run + 1] == (*old[:run], None)
        assert (after.moves, after.trail) == (position.moves, b"")


@given(games())
def test_a_board_survives_its_text(positions):
    board = positions[-1].board
    assert Board.from_text(board.variant, str(board)) == board
    assert read_board(str(board), board.variant) == board


def test_a_seed_deals_the_same_after_a_restart():
    code = "from addiction.engine import *; print(redeal(deal(CLASSIC, 'x'), 'x', 1))"
    for hash_seed in ("1", "2"):
        output = subprocess.check_output(
            [sys.executable, "-c", code], env={"PYTHONHASHSEED": hash_seed}, text=True
        )
        assert output.strip() == str(Position(deal(CLASSIC, "x"), "x").redeal().board)
