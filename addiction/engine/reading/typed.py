"""Lines split one by one, at their own separator and at spaces."""

import re

from addiction.engine.cards import find_card
from addiction.engine.errors import InvalidInput
from addiction.engine.reading.cells import CARDS_IN_A_ROW, count_cards, is_word
from addiction.engine.reading.rows import check_row_count, folded, nearest_variant
from addiction.engine.variants import ROWS

SEPARATORS = ";,|\t"
DASHES = ("-", "–", "—")

_PUNCTUATION = str.maketrans("", "", "\"'“”‘’[]")


def typed_rows(text: str) -> list[list[str]]:
    rows = [_split(line) for line in card_lines(text)]
    width = nearest_variant(rows).width
    if len(rows) == 1:
        return _from_one_line(rows[0], ROWS * width)
    check_row_count(rows)
    return _without_margins([_without_notes(row, width) for row in rows], width)


def card_lines(text: str) -> list[str]:
    """The lines that hold the board, without quotes and brackets."""
    lines = unquoted(text).splitlines()
    lines = [line for line in lines if count_cards(_split(line)) >= CARDS_IN_A_ROW]
    if len(lines) > ROWS:
        return [line for line in lines if not _is_prose(_split(line))]
    return lines


def unquoted(text: str) -> str:
    return text.translate(_PUNCTUATION)


def _from_one_line(cells: list[str], length: int) -> list[list[str]]:
    if len(cells) != length:
        raise InvalidInput(
            f"A board has {ROWS} rows of cards, or all its cells on one line. "
            f"This line has {len(cells)} cells instead of {length}."
        )
    return folded([cells])


def _is_prose(cells: list[str]) -> bool:
    """Such as `Try 5C, 6S or 4C`: it has words, and too little else for the shortest row."""
    words = sum(map(is_word, cells))
    return words > 0 and len(cells) - words < nearest_variant([]).width


def _split(line: str) -> list[str]:
    line = re.sub(r"^[^:,;|]{0,20}:", "", line)
    separator = next((sign for sign in SEPARATORS if sign in line), None)
    cells = []
    for cell in line.split(separator):
        cells += [cell] if find_card(cell) else cell.split() or [""]
    return cells


def _without_notes(row: list[str], width: int) -> list[str]:
    """Drops a label before the cells and a remark after them."""
    start = 0
    while len(row) - start > width and is_word(row[start]):
        start += 1
    cells, rest = row[start : start + width], row[start + width :]
    if count_cards(cells) and any(map(is_word, rest)) and _surely_ends(cells):
        return cells
    return cells + rest


def _surely_ends(cells: list[str]) -> bool:
    """An empty cell might be a margin, and a last dash the start of the remark."""
    return all(cells) and cells[-1] not in DASHES


def _without_margins(rows: list[list[str]], width: int) -> list[list[str]]:
    """An empty cell is also a gap, so whole columns go, and only if all rows are too long."""
    while all(len(row) > width for row in rows):
        if not any(row[-1] for row in rows):
            rows = [row[:-1] for row in rows]
        elif not any(find_card(row[0]) for row in rows):
            rows = [row[1:] for row in rows]
        else:
            break
    return [row if any(row[width:]) else row[:width] for row in rows]
