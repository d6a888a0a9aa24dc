"""Reserved and offensive names. denylist.txt has the default entries and their forms."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from accounts.lookalikes import skeleton
from accounts.usernames import folded, tidy

_STAND_INS = {"a": "4", "e": "3", "i": "1", "l": "1", "o": "0", "s": "5", "t": "7"}
_LETTER = r"[^\W\d_]"


class Denylist:
    def __init__(self, extra: str = "") -> None:
        text = f"{Path(__file__).with_suffix('.txt').read_text()}\n{extra}"
        entries = re.sub("#.*", "", text).replace(",", " ").split()
        for entry in entries:
            if not re.fullmatch(r"[!=]?[^!=*\"'\[\]]+|\*[^!=*]+\*", entry) or not _core(entry):
                raise ValueError(f"{entry!r} is not a word, *part*, =name or !innocent word.")
        self.innocent = [_core(entry) for entry in entries if entry[0] == "!"]
        self.denied = re.compile("|".join(_pattern(entry) for entry in entries if entry[0] != "!"))

    def __contains__(self, name: str) -> bool:
        for text in _readings(name):
            for word in self.innocent:
                text = text.replace(word, " ok ")
            # More letters than digits, or a serial number could spell a word.
            if any(_is_mostly_letters(found[0]) for found in self.denied.finditer(text)):
                return True
        return False


def _pattern(entry: str) -> str:
    spelt = "".join(
        " ?" if letter == " " else f"[{re.escape(letter)}{_STAND_INS.get(letter, '')}]"
        for letter in _core(entry)
    )
    if entry[0] == "*":
        return spelt
    if entry[0] == "=":
        return rf"^{spelt}(?=[\d ]*$)"
    return rf"(?<!{_LETTER}){spelt}(?!{_LETTER})"


def _core(entry: str) -> str:
    return _words(folded(_latin(entry.strip("!=*"))))


def _readings(name: str) -> Iterable[str]:
    """As written, split at its capitals, with s-p-e-l-t letters joined, and with none drawn out."""
    for latin in {_latin(name), _latin(folded(name))}:
        for text in (latin, re.sub("(?<=[a-z])(?=[A-Z])", " ", latin)):
            words = re.sub(r"(?<=\b\w) (?=\w\b)", "", _words(folded(text)))
            yield from (words, *(re.sub(r"(.)\1{2,}", kept, words) for kept in (r"\1", r"\1\1")))


def _latin(text: str) -> str:
    """ASCII stays, as its own look-alikes would find words where there are none."""
    letters = (each if each.isascii() else skeleton(each) for each in tidy(text))
    return "".join(
        each[0]
        + "".join(c for c in each[1:] if not (each[0].isascii() and unicodedata.combining(c)))
        for each in letters
    )


def _words(text: str) -> str:
    return re.sub(r"[_.\s-]+", " ", text).strip()


def _is_mostly_letters(text: str) -> bool:
    return 2 * sum(map(str.isdigit, text)) < len(text)
