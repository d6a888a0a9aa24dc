"""Lines split one by one, at their own separator and at spaces."""

import re
from itertools import pairwise

from addiction.engine.cards import find_card
from addiction.engine.errors import InvalidInput
from addiction.engine.reading.cells import count_cards, is_gap, is_row, is_word
from addiction.engine.reading.rows import check_row_count, folded, nearest_variant
from addiction.engine.variants import ROWS

SEPARATORS = ";,|\t"
DASHES = ("-", "–", "—")

_MARKS = (*DASHES, ".", "...")
_STRAYS = str.maketrans(dict.fromkeys(SEPARATORS, " "))
_PUNCTUATION = str.maketrans("", "", "\"'“”‘’[]")


def typed_rows(lines: list[str]) -> list[list[str]]:
    if len(lines) != 1:
        check_row_count(lines)
    rows = list(map(_split, lines))
    width = nearest_variant(rows).width
    if len(rows) == 1:
        rows = _from_one_line(rows[0], ROWS * width)
    if not any(map(_has_sure_gap, rows)) and any(map(_has_mark_and_blank, lines)):
        raise InvalidInput(
            "The gaps may be the blanks between the cards or the marks beside the rows. "
            "Write -- for each gap."
        )
    return _without_margins([_without_notes(row, width) for row in rows], width)


def card_lines(text: str) -> list[str]:
    """The lines that hold the board, without quotes and brackets."""
    lines = unquoted(text).splitlines()
    lines = [line for line in lines if is_row(_split(line))]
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
    separator = _separator(line)
    if separator is None:  # so any is a stray one, and makes no empty cell
        return line.translate(_STRAYS).split()
    cells = []
    for cell in line.split(separator):
        cells += [cell] if find_card(cell) else cell.translate(_STRAYS).split() or [""]
    return cells


def _separator(line: str) -> str | None:
    """The first that sets cards apart."""
    return next((sign for sign in SEPARATORS if is_row(line.split(sign))), None)


def _has_sure_gap(row: list[str]) -> bool:
    """One between cards, or one that could be no bullet, full stop or start of a remark."""
    for at, cell in enumerate(row):
        if is_gap(cell):
            before, after = row[:at], row[at + 1 :]
            if any(map(find_card, before)) and after and find_card(after[0]):
                return True
            if cell not in _MARKS and not (after and is_word(after[0])):
                return True
    return False


def _has_mark_and_blank(line: str) -> bool:
    """A blank is more room between two cards than either spacing or alignment explains."""
    if _separator(line) or not any(map(is_gap, _split(line))):
        return False
    words = re.finditer(r"\S+", line.translate(_STRAYS))
    pairs = [pair for pair in pairwise(words) if all(find_card(word[0]) for word in pair)]
    spaces = {right.start() - left.end() for left, right in pairs}
    starts = {right.start() - left.start() for left, right in pairs}
    ends = {right.end() - left.end() for left, right in pairs}
    return min(map(len, (spaces, starts, ends))) > 1


def _without_notes(row: list[str], width: int) -> list[str]:
    """Drops a label before the cells and a remark after them."""
    start = 0
    while len(row) - start > width and is_word(row[start]):
        start += 1
    cells, rest = row[start : start + width], row[start + width :]
    if count_cards(cells) and any(map(is_word, rest)) and _surely_ends(cells, rest[0]):
        return cells
    return cells + rest


def _surely_ends(cells: list[str], following: str) -> bool:
    """An empty cell might be a margin, a last dash start the remark, and a first be a bullet."""
    shifted = _either_is_gap(cells[0], following) and following not in DASHES
    return all(cells) and cells[-1] not in DASHES and not shifted


def _either_is_gap(first: str, last: str) -> bool:
    """Whether a row with one cell too many could do without its first as well as its last."""
    return is_gap(first) and is_gap(last) and (first in _MARKS or bool(first and last))


def _without_margins(rows: list[list[str]], width: int) -> list[list[str]]:
    """An empty cell is also a gap, so whole columns go, and only if all rows are too long."""
    while all(len(row) > width for row in rows):
        if all(_either_is_gap(row[0], row[-1]) for row in rows):
            return rows  # too long, so they are refused
        if not any(row[-1] for row in rows):
            rows = [row[:-1] for row in rows]
        elif not any(find_card(row[0]) for row in rows):
            rows = [row[1:] for row in rows]
        else:
            break
    return [row if any(row[width:]) else row[:width] for row in rows]
