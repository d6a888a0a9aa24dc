import pytest

from addiction.engine import (
    CLASSIC,
    MINI,
    MONTANA,
    InvalidInput,
    deal,
    read_board,
    read_card,
    redeal,
)

DEALT = deal(CLASSIC, "1")
BOARDS = {
    "classic": DEALT,
    "gaps first": redeal(DEALT, "1", 1),
    "gap last": DEALT.swapped(11, 12),
    "mini": deal(MINI, "4"),
}


def typed(board, separator=" ", gap="--", card=str, line="{cells}", end="\n"):
    rows = (separator.join(card(cell) if cell else gap for cell in row) for row in board.rows)
    return "".join(line.format(cells=row, n=n) + end for n, row in enumerate(rows, start=1))


def with_signs(card):
    return card[0].replace("T", "10") + dict(zip("CDHS", "♣♦♥♠", strict=True))[card[1]] + "\ufe0f"


FORMS = {
    "lower case": {"card": str.lower},
    "tens": {"card": lambda card: card.replace("T", "10")},
    "suit first": {"card": lambda card: card[1] + card[0].replace("T", "10")},
    "emoji": {"card": with_signs},
    "underscores": {"gap": "_"},
    "dots": {"gap": "."},
    "autocorrected dashes": {"gap": "—"},
    "aligned": {"separator": "  \u00a0"},
    "commas": {"separator": ", "},
    "empty cells": {"separator": ",", "gap": ""},
    "semicolons": {"separator": ";", "gap": ""},
    "tabs": {"separator": "\t", "gap": ""},
    "quoted": {"separator": ",", "gap": '""', "card": '"{}"'.format},
    "trailing commas": {"separator": ",", "gap": "", "line": "{cells},,"},
    "empty first column": {"separator": ";", "gap": "", "line": ";{cells}"},
    "markdown": {"separator": " | ", "gap": "", "line": "| {n} | {cells} |"},
    "labels": {"line": "Row {n}: {cells}"},
    "numbers": {"line": "{n}. {cells}"},
    "label column": {"separator": ",", "gap": "", "line": "Row {n},{cells}"},
    "label and tabs": {"separator": "\t", "gap": "", "line": "Row {n}:\t{cells}"},
    "blank lines and CRLF": {"end": "\r\n\r\n"},
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", BOARDS)
def test_typed_forms_give_the_same_board(name, form):
    assert read_board(typed(BOARDS[name], **FORMS[form])) == BOARDS[name]


def test_a_title_a_header_and_a_byte_order_mark_are_skipped():
    header = " ".join(map(str, range(13)))
    assert read_board(f"\ufeffMy deal, as dealt: 3D\n{header}\n{DEALT}") == DEALT
    assert read_board(f"\ufeff{DEALT}") == DEALT


@pytest.mark.parametrize("board", [DEALT, BOARDS["mini"]])
def test_a_full_deal_loses_its_gap_cards(board):
    text = str(board)
    for suit in "CDHS":
        text = text.replace("--", board.variant.gap_rank + suit, 1)
    assert read_board(text) == board


def test_a_named_variant_is_kept_if_it_fits():
    assert read_board(str(DEALT), MONTANA).variant is MONTANA
    with pytest.raises(InvalidInput, match="looks like a classic board"):
        read_board(str(DEALT), MINI)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("7S", "8S", r"\(8S\) is repeated.*\(7S\) is missing"),
        ("7S ", "", r"Row 0 has 12 cells.*\(7S\) is missing"),
        ("7S", "--", r"\(7S\) is missing"),
        ("-- 8D", "8D", "Row 0 has 12 cells"),
        ("TC", "TX", "'TX' in row 0"),
        ("\n", " ", "This has 1"),
        ("7S", "7S" * 6000, "at most 10,000 characters"),
    ],
)
def test_a_wrong_board_names_its_fault(old, new, message):
    with pytest.raises(InvalidInput, match=message):
        read_board(str(DEALT).replace(old, new))


def test_mini_needs_its_aces_in_the_first_column():
    with pytest.raises(InvalidInput, match="starts with its Ace"):
        read_board(str(BOARDS["mini"].swapped(0, 1)))


@pytest.mark.parametrize("text", ["TH", "10h", " h10 ", "10♥", "10♥\ufe0f", "10 ♡", "１０Ｈ"])
def test_cards_as_people_write_them(text):
    assert read_card(text) == "TH"


@pytest.mark.parametrize("text", ["", "1H", "11H", "H", "7H7", "7\0H"])
def test_other_text_is_no_card(text):
    with pytest.raises(InvalidInput):
        read_card(text)
