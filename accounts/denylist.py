"""Reserved and offensive names. denylist.txt has the default entries and their forms."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from accounts.lookalikes import skeleton
from accounts.usernames import folded, tidy

_SPELLINGS = {
    " ": " ?",
    "a": "[a4]",
    "e": "[e3]",
    "i": "[il1]",
    "k": "[kĸ]",
    "l": "[l1]",
    "m": "(?:[mʍ]|rn)",
    "o": "[o0]",
    "s": "[s5]",
    "t": "[tᴛ7]",
}
"""The small capitals are the look-alikes of Cyrillic к, м and т."""
_LETTER = r"[^\W\d_]"


class Denylist:
    def __init__(self, extra: str = "") -> None:
        """It only checks the entries, since every start makes one and few need it."""
        text = f"{Path(__file__).with_suffix('.txt').read_text()}\n{extra}"
        self.entries = re.sub("#.*", "", text).replace(",", " ").split()
        for entry in self.entries:
            if not re.fullmatch(r"[!=]?[^!=*\"'\[\]]+|\*[^!=*]+\*", entry) or not _core(entry):
                raise ValueError(f"{entry!r} is not a word, *part*, =name or !innocent word.")

    @cached_property
    def innocent(self) -> list[str]:
        return [_core(entry) for entry in self.entries if entry[0] == "!"]

    @cached_property
    def denied(self) -> re.Pattern[str]:
        return re.compile("|".join(_pattern(entry) for entry in self.entries if entry[0] != "!"))

    def __contains__(self, name: str) -> bool:
        for text in _readings(name):
            for word in self.innocent:
                text = text.replace(word, " ok ")
            # More letters than digits, or a serial number could spell a word.
            if any(_is_mostly_letters(found[0]) for found in self.denied.finditer(text)):
                return True
        return False


def _pattern(entry: str) -> str:
    spelt = "".join(_SPELLINGS.get(letter, re.escape(letter)) for letter in _core(entry))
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
    letters: list[str] = []
    for letter in "".join(each if each.isascii() else skeleton(each) for each in tidy(text)):
        is_accent = letters and letters[-1].isascii() and unicodedata.combining(letter)
        if not is_accent:
            letters.append(letter)
    return "".join(letters)


def _words(text: str) -> str:
    return re.sub(r"[_.\s-]+", " ", text).strip()


def _is_mostly_letters(text: str) -> bool:
    return 2 * sum(map(str.isdigit, text)) < len(text)
