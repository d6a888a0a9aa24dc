"""Whether one board is a copy of another: some moves on, perhaps with rows or suits swapped."""

from collections import Counter
from itertools import permutations

from addiction.engine import Board, Card, Cell
from addiction.engine.cards import SUITS
from addiction.engine.variants import ROWS

LOOSE_IN_COMMON = 11
"""More than chance gives; `python -m benchmarks.fair_play` counts it."""
LATE_IN_COMMON = 4
"""For boards that have few loose cards left, if nearly all cards agree as well."""
NEARLY_ALL = 0.8

_Cards = dict[Cell, Card]


def is_copy(board: Board, original: Board) -> bool:
    """Only loose cards tell: those that play has moved fall alike in any two games."""
    if board.variant.ranks != original.variant.ranks:
        return False
    loose = _in_common(_loose(board), _loose(original))
    if loose >= LOOSE_IN_COMMON:
        return True
    share = _in_common(_cards(board), _cards(original)) / len(board.variant.cards)
    return share == 1 or (share >= NEARLY_ALL and loose >= LATE_IN_COMMON)


def _cards(board: Board) -> _Cards:
    return {board.cell(index): card for index, card in enumerate(board.cells) if card}


def _loose(board: Board) -> _Cards:
    """The cards that no move could have put where they are."""
    cards, variant = _cards(board), board.variant

    def fits(cell: Cell, card: Card) -> bool:
        left = cards.get(Cell(cell.row, cell.col - 1), "")
        return variant.successor.get(left) == card if cell.col else card in variant.heads

    return {cell: card for cell, card in cards.items() if not fits(cell, card)}


def _in_common(ours: _Cards, theirs: _Cards) -> int:
    """The most cards in the same cells, under any swap of rows and of suits."""
    best = 0
    for rows in permutations(range(ROWS)):
        pairs = ((card, theirs.get(Cell(rows[row], col))) for (row, col), card in ours.items())
        suits = Counter(
            (card[1], other[1]) for card, other in pairs if other and card[0] == other[0]
        )
        if suits.total() > best:
            swaps = (zip(SUITS, swap, strict=True) for swap in permutations(SUITS))
            best = max(best, *(sum(suits[pair] for pair in swap) for swap in swaps))
    return best
