"""A board as 128 bytes: the card in each cell, then the cell of each card.

A cell is `16 * row + column + 1` and a card `16 * suit + rank`, with ranks from 1. So the next
cell and the next card are both one more, a set of cells fits 64 bits, and a placed card has the
same low four bits as its cell. The four gaps are cards of rank 0. A move is
`64 * card + target cell`, and `top` is the highest rank.
"""

import numpy as np

from addiction.engine import Board, Cell, Move
from addiction.engine.cards import SUITS
from addiction.solver.kernels.compiling import Array, inlined

STRIDE = 16
LOW = STRIDE - 1
"""The mask for a card's rank or a cell's place in its row."""
CELLS = 4 * STRIDE
WHERE = CELLS
"""`state[WHERE + card]` is the card's cell."""
WALL = LOW
"""What the cells beside the board hold."""
FIRST_COLUMN = 0x0002_0002_0002_0002
MOST_MOVES = 16


def encode(board: Board) -> Array:
    state = bytearray([WALL] * CELLS + [0] * CELLS)
    ranks = board.variant.ranks
    gaps = iter(range(0, CELLS, STRIDE))
    for row, cards in enumerate(board.rows):
        for cell, card in enumerate(cards, STRIDE * row + 1):
            code = STRIDE * SUITS.index(card[1]) + ranks.index(card[0]) + 1 if card else next(gaps)
            state[cell], state[WHERE + code] = code, cell
    return np.frombuffer(state, np.uint8)


def decode(board: Board, move: int) -> Move:
    code, target = divmod(move, CELLS)
    card = board.variant.ranks[(code & LOW) - 1] + SUITS[code // STRIDE]
    return Move(card, board.locate(card), Cell(*divmod(target - 1, STRIDE)))


@inlined
def gap_cells(state: Array) -> int:
    cells = 0
    for gap in range(0, CELLS, STRIDE):
        cells |= 1 << state[WHERE + gap]
    return cells


@inlined
def list_moves(state: Array, top: int, locked: bool, moves: Array) -> int:
    """Fills `moves`, gap by gap from the left, and returns how many there are."""
    count = 0
    for gap in range(0, CELLS, STRIDE):
        target = state[WHERE + gap]
        if target & LOW == 1:
            for head in range(1, CELLS, STRIDE):
                if not (locked and state[WHERE + head] & LOW == 1):
                    count = _insert(moves, count, CELLS * head + target)
        elif 0 < state[target - 1] & LOW < top:
            count = _insert(moves, count, CELLS * (state[target - 1] + 1) + target)
    return count


@inlined
def _insert(moves: Array, count: int, move: int) -> int:
    place = count
    while place and moves[place - 1] & LOW > move & LOW:
        moves[place] = moves[place - 1]
        place -= 1
    moves[place] = move
    return count + 1


@inlined
def play(state: Array, card: int, target: int) -> None:
    source, gap = state[WHERE + card], state[target]
    state[target], state[WHERE + card] = card, target
    state[source], state[WHERE + gap] = gap, source


@inlined
def run_length(state: Array, row: int) -> int:
    first = STRIDE * row + 1
    head = state[first]
    if head & LOW != 1:
        return 0
    length = 1
    while state[first + length] == head + length:
        length += 1
    return length


@inlined
def run_lengths(state: Array) -> tuple[int, int, int, int]:
    return run_length(state, 0), run_length(state, 1), run_length(state, 2), run_length(state, 3)
