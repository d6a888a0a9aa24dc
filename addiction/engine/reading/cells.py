"""What one cell's text stands for: a card, a gap, or a word that is no part of the board."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice

from addiction.engine.cards import RANKS, find_card

CARDS_IN_A_ROW = 3  # fewer, and the line is a title that happens to hold "as" or "3D"

_GAP = re.compile(r"[-_.–—−]*|null|none|nil|gap|empty|blank|xx|🂠", re.IGNORECASE)
_BETWEEN_CELLS = re.compile(r"""\\[nr]|[\s,;:=|/"'“”‘’()\[\]{}]+""")

_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = {
    spelling: rank
    for number, (rank, name) in enumerate(zip(RANKS, _NAMES.split(), strict=True), start=1)
    for spelling in (rank.lower(), name, str(number), f"{number:02}")
} | {"x": "T", "0": "T", "14": "A"}
_RANK = f"(?P<rank>{'|'.join(_RANKS)})"
_SUIT = "(?P<suit>clubs?|diamonds?|hearts?|spades?|[cdhs♣♧♦♢♥♡❤♠♤])"
_SPELLINGS = [
    re.compile(rf"(?<![^\W_]){pattern}(?![^\W_])", re.IGNORECASE)
    for pattern in (f"{_RANK}(?:[ _-]of[ _-]|[_-])?{_SUIT}", f"{_SUIT}[_-]?{_RANK}")
]
_FILLER = "\u2060"  # keeps a card's width without adding a blank, and `plain` removes it


def is_gap(text: str) -> bool:
    return bool(_GAP.fullmatch(text))


def is_word(text: str) -> bool:
    return not (is_gap(text) or find_card(text))


def count_cards(cells: Iterable[str | None]) -> int:
    return sum(1 for cell in cells if cell and find_card(cell))


def is_row(cells: Sequence[str]) -> bool:
    """Whether enough of them are cards. It looks no further than it must."""
    if len(cells) < CARDS_IN_A_ROW:
        return False
    return len([*islice(filter(find_card, filter(None, cells)), CARDS_IN_A_ROW)]) == CARDS_IN_A_ROW


def holds_cards(text: str) -> bool:
    """Whether it has enough for a row, however they are set apart."""
    return is_row(_BETWEEN_CELLS.split(text))


def respelled(text: str) -> str:
    """With `XC`, `12h`, `ace of spades` or `🂡` written as usual.

    Alone, `1H` might be a ten. In a board, a wrong guess would leave a card missing or repeated.
    """
    for spelling in _SPELLINGS:
        text = spelling.sub(lambda match: _usual(match).ljust(len(match[0]), _FILLER), text)
    return text.translate(_PICTURES)


def _usual(match: re.Match[str]) -> str:
    rank = _RANKS.get(match["rank"].lower())
    return rank + match["suit"][0] if rank and not find_card(match[0]) else match[0]


_PICTURES = {
    code: _usual(named)
    for code in range(ord("🂡"), ord("🃞") + 1)
    if (named := _SPELLINGS[0].search(unicodedata.name(chr(code), "")))
}
