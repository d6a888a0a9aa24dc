"""Makes a board from rows of cells, or says what is wrong with them."""

from collections import Counter
from collections.abc import Sequence

from addiction.engine.arguments import checked
from addiction.engine.board import Board
from addiction.engine.cards import Card, card_name, find_card, plain, rank_name
from addiction.engine.errors import InvalidInput, quoted
from addiction.engine.reading.cells import card_in, is_gap
from addiction.engine.variants import ROWS, VARIANTS, Variant

UNPLACED_GAPS = (
    "The gaps cannot be placed: blanks, dashes or dots beside the rows may be gaps or margins, "
    "or the spaces do not show how many there are. Write -- for each gap."
)


@checked
def board_from_rows(rows: Sequence[Sequence[str | None]], variant: Variant | None = None) -> Board:
    """Return the board with these cells, if it holds each of its variant's cards once."""
    if len(rows) != ROWS:
        raise InvalidInput(f"A board has {ROWS} rows of cards, one a line. This has {len(rows)}.")
    cells = [_read_cell(text or "", number) for number, row in enumerate(rows) for text in row]
    cards = Counter(filter(None, cells))
    nearest = min(VARIANTS.values(), key=lambda each: abs(len(each.cards) - cards.total()))
    variant = variant or nearest
    if variant.width != nearest.width:
        expected = f"A {variant.name} board has {variant.width} columns."
        raise InvalidInput(f"{expected} This looks like a {nearest.name} board.")
    faults = [
        f"Row {number} has {len(row)} cells instead of {variant.width} (rows count from 0)."
        for number, row in enumerate(rows)
        if len(row) != variant.width
    ]
    if faults and all(cells) and len(cells) <= len(variant.cards):
        faults.insert(0, UNPLACED_GAPS)
    faults += [f"The {card_name(card)} is repeated." for card in cards if cards[card] > 1]
    faults += [f"The {card_name(card)} is missing." for card in variant.cards if not cards[card]]
    unused = [card for card in cards if card[0] not in variant.ranks + variant.gap_rank]
    faults += [f"The {card_name(card)} is not used in {variant.name}." for card in unused]
    if faults:
        raise InvalidInput(" ".join(faults[:6]))
    board = Board(variant, tuple(card if card in variant.cards else None for card in cells))
    if variant.dealt_heads and not all(board.runs):
        head = rank_name(variant.ranks[0])
        raise InvalidInput(f"In {variant.name}, every row starts with its {head}.")
    return board


def _read_cell(text: str, row: int) -> Card | None:
    cell = plain(text).strip()
    if (card := find_card(cell) or card_in(cell)) or is_gap(cell):
        return card
    raise InvalidInput(f"{quoted(text)} in row {row} is neither a card nor a gap.")
