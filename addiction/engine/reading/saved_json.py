"""A board saved as JSON: an array, or the `board` of a game or of anything that holds one."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from addiction.engine.board import GAP
from addiction.engine.cards import plain
from addiction.engine.errors import InvalidInput
from addiction.engine.reading.cells import holds_cards, respelled

MOST_MEMBERS = 32
"""More than the games that fit in a text. Nested members would each be decoded again."""

_DECODER = json.JSONDecoder()


def saved_board(text: str) -> str | None:
    """As plain text."""
    found = (board for board in _members(text, "board") if isinstance(board, list | str))
    boards = set(filter(_holds_cards, set(map(_as_text, found))))
    if len(boards) > 1:
        raise InvalidInput(f"This JSON holds {len(boards)} different boards. Keep one of them.")
    if boards:
        return boards.pop()
    with suppress(ValueError, RecursionError):
        if isinstance(whole := json.loads(text), list | str):
            return _as_text(whole)
    return None


def saved_variant(text: str) -> str | None:
    names = {name for name in _members(text, "variant") if isinstance(name, str)}
    if len(names) > 1:
        raise InvalidInput("This JSON names several variants. Say which one you mean.")
    return names.pop() if names else None


def _members(text: str, name: str) -> Iterator[Any]:
    """At any depth, and whatever surrounds the JSON: HTTP headers, say, or a second game."""
    matches = list(re.finditer(rf'"{name}"\s*:\s*', text))
    for match in matches if len(matches) <= MOST_MEMBERS else ():
        with suppress(ValueError, RecursionError):
            yield _DECODER.raw_decode(text, match.end())[0]


def _as_text(board: str | list[Any]) -> str:
    if isinstance(board, str):
        return board
    lines = [_as_line(row) for row in board]
    return "\n".join(lines) if any(map(_holds_cards, set(lines))) else _as_line(board)


def _holds_cards(text: str) -> bool:
    return holds_cards(respelled(plain(text)))


def _as_line(cells: Any) -> str:
    return ",".join(map(_as_cell, cells)) if isinstance(cells, list) else _as_cell(cells)


def _as_cell(cell: Any) -> str:
    if isinstance(cell, list | dict):
        return "{…}"
    return GAP if cell is None else str(cell)
