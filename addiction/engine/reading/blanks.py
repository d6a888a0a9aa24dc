"""Cards set apart by spaces, where a gap shows only as more spaces."""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from addiction.engine.reading.cells import is_gap, is_word
from addiction.engine.reading.rows import cells_per_line
from addiction.engine.reading.typed import DASHES
from addiction.engine.variants import ROWS

CARD_WIDTH = 2


class Token(NamedTuple):
    text: str
    start: int
    end: int


def blank_readings(lines: list[str]) -> Iterator[list[list[str]]]:
    if len(lines) not in (1, ROWS):
        return
    rows = [_cells(line) for line in lines]
    length = cells_per_line([[token.text for token in row] for row in rows])
    has_marked_gaps = any(is_gap(token.text) for row in rows for token in row)
    if length and not has_marked_gaps and all(0 < len(row) <= length for row in rows):
        yield from _by_columns(lines, rows, length)
        yield from _by_spaces(lines, length)


def _cells(line: str) -> list[Token]:
    """Those between a label and a remark."""
    tokens = (Token(match[0], *match.span()) for match in re.finditer(r"[^ ]+", line.rstrip()))
    unlabelled = dropwhile(_is_note, tokens)
    return list(takewhile(lambda token: not _is_note(token), unlabelled))


def _is_note(token: Token) -> bool:
    return is_word(token.text) or token.text in DASHES


def _by_columns(
    lines: list[str], rows: list[list[Token]], length: int
) -> Iterator[list[list[str]]]:
    columns = _columns([token for row in rows for token in row])
    if not all(map(_is_flush, columns)):
        return
    starts = [column[0].start for column in columns]
    grid = [[_card_at(row, column) for column in columns] for row in rows]
    if len(starts) == length and not _only_ends_are_blank(grid):
        yield grid
    elif len(starts) == length - 1:
        for column in _room_for_gaps(lines, starts):
            yield [[*row[:column], "", *row[column:]] for row in grid]


def _columns(tokens: list[Token]) -> list[list[Token]]:
    """Cards that stand above one another, from left to right."""
    columns: list[list[Token]] = []
    for token in sorted(tokens, key=lambda token: token.start):
        if not columns or token.start >= columns[-1][0].end:
            columns.append([])
        columns[-1].append(token)
    return columns


def _is_flush(column: list[Token]) -> bool:
    return len({token.start for token in column}) == 1 or len({token.end for token in column}) == 1


def _card_at(row: list[Token], column: list[Token]) -> str:
    return next((token.text for token in row if token in column), "")


def _only_ends_are_blank(grid: list[list[str]]) -> bool:
    """Then the gaps may just have been left out, and could be anywhere."""
    return not any(card and not before for row in grid for before, card in pairwise(row))


def _room_for_gaps(lines: list[str], starts: list[int]) -> list[int]:
    """Where a column of nothing but gaps could be."""
    steps = [right - left for left, right in pairwise(starts)]
    if within := [column for column, step in enumerate(steps, 1) if step > min(steps) + CARD_WIDTH]:
        return within
    # An indent may be a first column or no column, and spaces at the end are often trimmed.
    indented = all(line[: starts[0]].endswith(" ") for line in lines)
    return [0, len(starts)] if indented else []


def _by_spaces(lines: list[str], length: int) -> Iterator[list[list[str]]]:
    """Cells joined by one space each, which do not line up where a ten is `10C`."""
    for gap_width in range(CARD_WIDTH + 1):
        cell = rf"(\S+) | {{{gap_width}}} "
        if all(re.fullmatch(f"(?:{cell})*", line + " ") for line in lines):
            rows = [re.findall(cell, line + " ") for line in lines]
            if all(len(row) == length for row in rows):
                yield rows
