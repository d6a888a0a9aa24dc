"""Tries each layout on a text, and takes a board only where it is the one way to read it."""

from collections.abc import Iterable

from addiction.engine.board import Board
from addiction.engine.cards import plain
from addiction.engine.errors import InvalidInput
from addiction.engine.reading.blanks import blank_readings
from addiction.engine.reading.cells import respelled
from addiction.engine.reading.one_line import with_line_breaks
from addiction.engine.reading.rows import board_from_rows, folded
from addiction.engine.reading.saved_json import saved_board, saved_variant
from addiction.engine.reading.sheets import sheet_readings
from addiction.engine.reading.typed import card_lines, typed_rows
from addiction.engine.variants import Variant, read_variant

MAX_BOARD_TEXT = 10_000


def read_board(text: str, variant: Variant | None = None) -> Board:
    """Without a variant, it is that of a saved game, or else the first that has the width."""
    text = _plain_and_short(text)
    if saved := saved_board(text):
        if variant is None and (name := saved_variant(text)):
            variant = read_variant(name)
        text = _plain_and_short(saved)
    try:
        # As it stands first, or labels such as C1 and D1 would turn into Aces.
        return _read_lines(text, variant)
    except InvalidInput:
        if (rewritten := with_line_breaks(respelled(text))) == text:
            raise
    return _read_lines(rewritten, variant)


def _plain_and_short(text: str) -> str:
    """One character may have a plain form of 18, so the length counts both before and after."""
    if len(text) > MAX_BOARD_TEXT or len(text := plain(text)) > MAX_BOARD_TEXT:
        raise InvalidInput(f"A board's text has at most {MAX_BOARD_TEXT:,} characters.")
    return text


def _read_lines(text: str, variant: Variant | None) -> Board:
    faults: list[InvalidInput] = []
    lines = card_lines(text)
    for readings in (sheet_readings(text), blank_readings(lines)):
        if board := _only_board(readings, variant, faults):
            return board
    try:
        return board_from_rows(typed_rows(lines), variant)
    except InvalidInput as fault:
        raise (faults[0] if faults else fault) from None


def _only_board(
    readings: Iterable[list[list[str]]], variant: Variant | None, faults: list[InvalidInput]
) -> Board | None:
    """If there is not exactly one, `faults` learns why."""
    boards = set()
    for lines in readings:
        try:
            boards.add(board_from_rows(folded(lines), variant))
        except InvalidInput as fault:
            faults.append(fault)
    if len(boards) > 1:
        reason = "The blanks at the start and the end may be gaps or margins. Write -- for a gap."
        faults.insert(0, InvalidInput(reason))
    return boards.pop() if len(boards) == 1 else None
