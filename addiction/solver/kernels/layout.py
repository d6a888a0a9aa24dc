"""A board as 128 bytes: the card in each cell, then the cell of each card.

A cell is `16 * row + column + 1` and a card `16 * suit + rank`, with ranks from 1. So the next
cell and the next card are both one more, a set of cells fits 64 bits, and a placed card has the
same low four bits as its cell. The four gaps are cards of rank 0. A move is
`64 * card + target cell`, `top` is the highest rank, and a head is a card of rank 1.
"""

from typing import NamedTuple, Self

import numpy as np

from addiction.engine import Board, Card, Variant
from addiction.engine.cards import SUITS
from addiction.solver.goals import Goal
from addiction.solver.kernels.compiling import Array, inlined

STRIDE = 16
LOW = STRIDE - 1
"""The mask for a card's rank or a cell's place in its row."""
CELLS = 4 * STRIDE
WHERE = CELLS
"""`state[WHERE + card]` is the card's cell."""
HIGHEST = 13
"""The most ranks that a variant may have."""
WALL = LOW
"""What the cells beside the board hold."""
LOOSE = WHERE + LOW - 1
"""`state[LOOSE + head]` is 1 if the head is in column 0 and its row is still undecided."""
FIRST_COLUMN = HEADS = 0x0002_0002_0002_0002
MOVE_CODES = CELLS * CELLS
NODE = np.dtype(
    [
        ("state", "u1", 2 * CELLS),
        ("key", "i8"),
        ("asleep", "i8"),  # a set of cards
        ("step", "i4"),  # MOVE_CODES * the parent's index + the move
        ("score", "f4"),
    ]
)


class Rules(NamedTuple):
    top: int
    locked: bool
    pooled: bool
    """Whether moves of heads within column 0 are implied by other moves, and not searched."""

    @classmethod
    def of(cls, variant: Variant, goal: Goal) -> Self:
        locked = variant.locked_runs
        return cls(len(variant.ranks), locked, goal.win_only and not (locked or goal.shortest))


def card_code(card: Card, variant: Variant) -> int:
    return STRIDE * SUITS.index(card[1]) + variant.ranks.index(card[0]) + 1


def encode(board: Board) -> Array:
    state = bytearray([WALL] * CELLS + [0] * CELLS)
    gaps = iter(range(0, CELLS, STRIDE))
    for row, cards in enumerate(board.rows):
        for cell, card in enumerate(cards, STRIDE * row + 1):
            code = card_code(card, board.variant) if card else next(gaps)
            state[cell], state[WHERE + code] = code, cell
    return np.frombuffer(state, np.uint8)


@inlined
def gap_cells(state: Array) -> int:
    cells = 0
    for gap in range(0, CELLS, STRIDE):
        cells |= 1 << state[WHERE + gap]
    return cells


@inlined
def swap(state: Array, card: int, target: int) -> None:
    source, other = state[WHERE + card], state[target]
    state[target], state[WHERE + card] = card, target
    state[source], state[WHERE + other] = other, source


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
