"""A board as 128 bytes: the card in each cell, then the cell of each card.

A cell is `16 * row + column + 1` and a card `16 * suit + rank`, with ranks from 1. So the next
cell and the next card are both one more, a set of cells fits 64 bits, and a placed card has the
same low four bits as its cell. The four gaps are cards of rank 0.
"""

import numpy as np

from addiction.engine import Board
from addiction.engine.cards import SUITS
from addiction.solver.kernels.compiling import Array, inlined

STRIDE = 16
LOW = STRIDE - 1
"""The mask for a card's rank or a cell's place in its row."""
WHERE = 64
"""`state[WHERE + card]` is the card's cell."""
STATE_BYTES = 128
WALL = LOW
"""What the cells beside the board hold."""
FIRST_COLUMN = 0x0002_0002_0002_0002
MOST_MOVES = 16


def encode(board: Board) -> Array:
    state = bytearray([WALL] * WHERE + [0] * WHERE)
    ranks = board.variant.ranks
    gaps = iter(range(0, WHERE, STRIDE))
    for row, cards in enumerate(board.rows):
        for cell, card in enumerate(cards, STRIDE * row + 1):
            code = STRIDE * SUITS.index(card[1]) + ranks.index(card[0]) + 1 if card else next(gaps)
            state[cell], state[WHERE + code] = code, cell
    return np.frombuffer(state, np.uint8)


@inlined
def list_moves(state: Array, top: int, locked: bool, moves: Array) -> int:
    """Fills `moves` with `64 * card + target cell`, and returns how many there are."""
    count = 0
    for gap in range(0, WHERE, STRIDE):
        target = state[WHERE + gap]
        if target & LOW == 1:
            for head in range(1, WHERE, STRIDE):
                if not (locked and state[WHERE + head] & LOW == 1):
                    moves[count] = 64 * head + target
                    count += 1
        elif 0 < state[target - 1] & LOW < top:
            moves[count] = 64 * (state[target - 1] + 1) + target
            count += 1
    return count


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
