"""Whole games, played by the solver's hints and by a hint that looks one move ahead."""

from collections.abc import Callable, Sequence

from addiction.engine import Board, Move, Position, Variant, deal

Player = Callable[[Board, int], Sequence[Move]]
"""From a board and the redeals left to the moves of that round."""


def play_game(variant: Variant, seed: str, player: Player) -> Position:
    position = Position(deal(variant, seed), seed)
    while True:
        for move in player(position.board, position.redeals_left):
            position = position.play(move)
        if position.is_won or position.is_lost:
            return position
        position = position.redeal()


def one_move_ahead(board: Board, redeals_left: int) -> list[Move]:
    """Plays until stuck: the move that places most cards, then the one that leaves most moves."""
    line: list[Move] = []
    while moves := [move for move in board.legal_moves if move.source.col or move.target.col]:
        outcomes = {move: board.after(move) for move in moves}
        move, board = max(outcomes.items(), key=lambda outcome: _merit(outcome[1]))
        line.append(move)
    return line


def _merit(board: Board) -> tuple[int, int]:
    return board.cards_placed, len(board.legal_moves)
