"""Boards as people type them, or save them from a spreadsheet."""

import re
from collections import Counter
from collections.abc import Sequence

from addiction.engine.board import Board
from addiction.engine.cards import Card, card_name, find_card, plain, rank_name
from addiction.engine.errors import InvalidInput, quoted
from addiction.engine.variants import ROWS, VARIANTS, Variant

MAX_BOARD_TEXT = 10_000

_GAP = re.compile(r"[-_.–—−]*|null|none|gap", re.IGNORECASE)
_PUNCTUATION = str.maketrans("", "", "\"'“”‘’[]")
_SEPARATORS = ";,|\t"
_CARDS_IN_A_ROW = 3  # fewer, and the line is a title that happens to hold "as" or "3D"


def read_board(text: str, variant: Variant | None = None) -> Board:
    """The board in `text`. Without a variant, the first that has its width is taken."""
    if len(text) > MAX_BOARD_TEXT:
        raise InvalidInput(f"A board's text has at most {MAX_BOARD_TEXT:,} characters.")
    lines = [_split(line) for line in plain(text).translate(_PUNCTUATION).splitlines()]
    rows = [cells for cells in lines if _count_cards(cells) >= _CARDS_IN_A_ROW]
    _check_row_count(rows)
    width = _nearest_variant(rows).width
    return board_from_rows(_without_margins(rows, width), variant)


def board_from_rows(rows: Sequence[Sequence[str | None]], variant: Variant | None = None) -> Board:
    """The board with these cells, if it holds each of its variant's cards once."""
    _check_row_count(rows)
    nearest = _nearest_variant(rows)
    variant = variant or nearest
    if variant.width != nearest.width:
        raise InvalidInput(
            f"A {variant.name} board has {variant.width} columns. "
            f"This looks like a {nearest.name} board."
        )
    cells = [_read_cell(text, number) for number, row in enumerate(rows) for text in row]
    faults = [
        f"Row {number} has {len(row)} cells instead of {variant.width} (rows count from 0)."
        for number, row in enumerate(rows)
        if len(row) != variant.width
    ]
    faults += _card_faults([card for card in cells if card], variant)
    if faults:
        raise InvalidInput(" ".join(faults[:6]))
    board = Board(variant, tuple(card if card in variant.cards else None for card in cells))
    if variant.dealt_heads and not all(board.runs):
        head = rank_name(variant.ranks[0])
        raise InvalidInput(f"In {variant.name}, every row starts with its {head}.")
    return board


def _split(line: str) -> list[str]:
    line = re.sub(r"^[^:,;|]{0,20}:", "", line)
    separator = next((sign for sign in _SEPARATORS if sign in line), None)
    cells = []
    for cell in line.split(separator):
        cells += [cell] if find_card(cell) else cell.split() or [""]
    return cells


def _without_margins(rows: list[list[str]], width: int) -> list[list[str]]:
    """Drops labels and empty edge columns.

    An empty cell is also a gap, so whole columns go first, and only from rows that are too long.
    """
    for row in rows:
        while len(row) > width and not (find_card(row[0]) or _GAP.fullmatch(row[0])):
            del row[0]
    while all(len(row) > width for row in rows):
        if not any(row[-1] for row in rows):
            rows = [row[:-1] for row in rows]
        elif not any(find_card(row[0]) for row in rows):
            rows = [row[1:] for row in rows]
        else:
            break
    return [row if any(row[width:]) else row[:width] for row in rows]


def _count_cards(cells: Sequence[str | None]) -> int:
    return sum(1 for cell in cells if cell and find_card(cell))


def _check_row_count(rows: Sequence[object]) -> None:
    if len(rows) != ROWS:
        raise InvalidInput(f"A board has {ROWS} rows of cards, one a line. This has {len(rows)}.")


def _nearest_variant(rows: Sequence[Sequence[str | None]]) -> Variant:
    cards = sum(map(_count_cards, rows))
    return min(VARIANTS.values(), key=lambda variant: abs(len(variant.cards) - cards))


def _read_cell(text: str | None, row: int) -> Card | None:
    if text is None or _GAP.fullmatch(plain(text).strip()):
        return None
    if card := find_card(text):
        return card
    raise InvalidInput(f"{quoted(text)} in row {row} is neither a card nor a gap.")


def _card_faults(cards: list[Card], variant: Variant) -> list[str]:
    counts = Counter(cards)
    return [
        *(f"The {card_name(card)} is repeated." for card in counts if counts[card] > 1),
        *(f"The {card_name(card)} is missing." for card in variant.cards if card not in counts),
        *(
            f"The {card_name(card)} is not used in {variant.name}."
            for card in counts
            if card[0] not in variant.ranks + variant.gap_rank
        ),
    ]
