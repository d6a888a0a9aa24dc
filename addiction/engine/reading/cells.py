"""What one cell's text stands for: a card, a gap, or a word that is no part of the board."""

import re
import unicodedata
from collections.abc import Iterable

from addiction.engine.cards import RANKS, find_card, plain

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
_PICTURE = re.compile("[\U0001f0a1-\U0001f0de]")


def is_gap(text: str) -> bool:
    return bool(_GAP.fullmatch(text))


def is_word(text: str) -> bool:
    return not (is_gap(text) or find_card(text))


def count_cards(cells: Iterable[str | None]) -> int:
    return sum(1 for cell in cells if cell and find_card(cell))


def holds_cards(text: str) -> bool:
    """Whether it has enough for a row, however they are spelled and set apart."""
    return count_cards(_BETWEEN_CELLS.split(respelled(plain(text)))) >= CARDS_IN_A_ROW


def respelled(text: str) -> str:
    """With `XC`, `12h`, `ace of spades` or `🂡` written as usual.

    Alone, `1H` might be a ten. In a board, a wrong guess would leave a card missing or repeated.
    """
    for spelling in _SPELLINGS:
        text = spelling.sub(lambda match: _usual(match).ljust(len(match[0])), text)  # keeps columns
    return _PICTURE.sub(_pictured, text)


def _usual(match: re.Match[str]) -> str:
    rank = _RANKS.get(match["rank"].lower())
    return rank + match["suit"][0] if rank and not find_card(match[0]) else match[0]


def _pictured(picture: re.Match[str]) -> str:
    named = _SPELLINGS[0].search(unicodedata.name(picture[0], ""))
    return _usual(named) if named else picture[0]
