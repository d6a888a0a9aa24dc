"""A card is two characters, rank then suit: `7H`, `TD`."""

import unicodedata
from typing import TypeAlias

from addiction.engine.arguments import checked
from addiction.engine.errors import InvalidInput, quoted

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"

_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_SUIT_SIGNS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS")
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060"))
_SPELLINGS = {
    spelling: rank + suit
    for rank in RANKS
    for suit in SUITS
    for spelling in (rank + suit, suit + rank)
}


def plain(text: str) -> str:
    """Return the text without invisible marks, and with wide letters and spaces made ordinary."""
    if text.isascii():
        return text
    # Normalise each character alone, since NFKC takes quadratic time on a run of combining marks.
    return "".join(unicodedata.normalize("NFKC", each) for each in text).translate(_INVISIBLE)


def find_card(text: str) -> Card | None:
    """Return the card that a text such as `7h`, `10H`, `H7` or `7♥` stands for, if any."""
    if text in _SPELLINGS:
        return _SPELLINGS[text]
    if len(text) < 2:
        return None
    compact = "".join(plain(text).split()).upper()
    return _SPELLINGS.get(compact.translate(_SUIT_SIGNS).replace("10", "T"))


@checked
def read_card(text: str) -> Card:
    card = find_card(text)
    if card is None:
        raise InvalidInput(f"{quoted(text)} is not a card. Write a rank and a suit, as in 7H.")
    return card


def rank_name(rank: str) -> str:
    return _RANK_NAMES.get(rank, rank)


def card_name(card: Card) -> str:
    return f"{rank_name(card[0])} of {_SUIT_NAMES[card[1]]} ({card})"
