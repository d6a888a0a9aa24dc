"""Finds the legal move that a player means, or explains why there is none."""

from addiction.engine.arguments import checked
from addiction.engine.board import Board
from addiction.engine.cards import Card, card_name, rank_name
from addiction.engine.errors import AmbiguousMove, IllegalMove
from addiction.engine.moves import Cell, Move
from addiction.engine.variants import ROWS


@checked
def choose_move(
    board: Board, card: Card | None = None, source: Cell | None = None, target: Cell | None = None
) -> Move:
    """Return the one legal move that matches the given card, source and target.

    Raise `IllegalMove` if no move matches, and `AmbiguousMove` if several do.
    """
    matches = [
        move
        for move in board.legal_moves
        if card in (None, move.card)
        and source in (None, move.source)
        and target in (None, move.target)
    ]
    if not matches:
        raise IllegalMove(_why_not(board, card, source, target))
    if len(matches) > 1:
        missing = "gap" if card or source else "card"
        raise AmbiguousMove(f"{len(matches)} moves fit. Say which {missing} you mean.", matches)
    return matches[0]


def _why_not(board: Board, card: Card | None, source: Cell | None, target: Cell | None) -> str:
    variant = board.variant
    for cell in (source, target):
        if cell and not (0 <= cell.row < ROWS and 0 <= cell.col < variant.width):
            return f"The board has rows 0 to {ROWS - 1} and columns 0 to {variant.width - 1}."
    if card and card not in variant.cards:
        return f"The {card_name(card)} is not used in {variant.name}."
    if source and card and board[source] != card:
        return f"The {card_name(card)} is at {board.locate(card)}, not at {source}."
    if source and (card := board[source]) is None:
        return f"There is no card at {source}."
    if card in variant.heads and variant.locked_runs and board.locate(card).col == 0:
        return f"The {card_name(card)} starts its row and stays there."
    if target:
        return _what_fits(board, target)
    return _where_it_goes(board, card) if card else "No card can move."


def _what_fits(board: Board, target: Cell) -> str:
    if occupant := board[target]:
        return f"There is no gap at {target}: the {card_name(occupant)} is there."
    if target.col == 0:
        return f"A gap in the first column takes only a {rank_name(board.variant.ranks[0])}."
    neighbour = board[Cell(target.row, target.col - 1)]
    if neighbour is None:
        return "A gap after another gap takes no card."
    if needed := board.fitting(target):
        return f"The gap after the {card_name(neighbour)} needs the {card_name(needed[0])}."
    return f"A gap after a {rank_name(neighbour[0])} takes no card."


def _where_it_goes(board: Board, card: Card) -> str:
    for lower, higher in board.variant.successor.items():
        if higher == card:
            return f"The {card_name(card)} needs a gap right after the {card_name(lower)}."
    return f"The {card_name(card)} needs a gap in the first column."
