"""From rows of cells to a board, or to what is wrong with them."""

from collections import Counter
from collections.abc import Sequence

from addiction.engine.board import Board
from addiction.engine.cards import Card, card_name, find_card, plain, rank_name
from addiction.engine.errors import InvalidInput, quoted
from addiction.engine.reading.cells import count_cards, is_gap, respelled
from addiction.engine.variants import ROWS, VARIANTS, Variant


def board_from_rows(rows: Sequence[Sequence[str | None]], variant: Variant | None = None) -> Board:
    """The board with these cells, if it holds each of its variant's cards once."""
    check_row_count(rows)
    rows = [[cell and _usual_spelling(cell) for cell in row] for row in rows]
    nearest = nearest_variant(rows)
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
    if faults and all(cells) and len(cells) <= len(variant.cards):
        faults.insert(0, "The gaps cannot be placed: write -- for each.")
    faults += _card_faults([card for card in cells if card], variant)
    if faults:
        raise InvalidInput(" ".join(faults[:6]))
    board = Board(variant, tuple(card if card in variant.cards else None for card in cells))
    if variant.dealt_heads and not all(board.runs):
        head = rank_name(variant.ranks[0])
        raise InvalidInput(f"In {variant.name}, every row starts with its {head}.")
    return board


def check_row_count(rows: Sequence[object]) -> None:
    if len(rows) != ROWS:
        raise InvalidInput(f"A board has {ROWS} rows of cards, one a line. This has {len(rows)}.")


def nearest_variant(rows: Sequence[Sequence[str | None]]) -> Variant:
    cards = sum(map(count_cards, rows))
    return min(VARIANTS.values(), key=lambda variant: abs(len(variant.cards) - cards))


def cells_per_line(lines: Sequence[Sequence[str]]) -> int | None:
    """None unless these could be a board's rows, or all of its cells on one line."""
    return ROWS * nearest_variant(lines).width // len(lines) if len(lines) in (1, ROWS) else None


def folded(lines: Sequence[Sequence[str]]) -> list[list[str]]:
    """The cells in rows of equal length."""
    cells = [cell for line in lines for cell in line]
    width = len(cells) // ROWS
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _usual_spelling(text: str) -> str:
    return find_card(text) or find_card(respelled(plain(text))) or text


def _read_cell(text: str | None, row: int) -> Card | None:
    if text is None or is_gap(plain(text).strip()):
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
