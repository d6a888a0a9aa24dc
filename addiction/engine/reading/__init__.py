"""Boards as people type them, or save them from a spreadsheet, a program or this API."""

from addiction.engine.reading.rows import board_from_rows
from addiction.engine.reading.text import MAX_BOARD_TEXT, read_board

__all__ = ["MAX_BOARD_TEXT", "board_from_rows", "read_board"]
