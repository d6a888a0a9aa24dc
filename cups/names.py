"""A cup's name, which other players see."""

import unicodedata

from django.conf import settings

from accounts.usernames import tidy
from core.refusals import Invalid

MAX_LENGTH = 60
MAX_TYPED = 4 * MAX_LENGTH

_JOINERS = "\u200c\u200d"
"""Emoji and some scripts need them. Other invisible marks can hide a word or reverse a line."""


def read_name(typed: str) -> str:
    """Empty for one that shows nothing."""
    spaced = " ".join(tidy(typed[: MAX_TYPED + 1]).split())
    shown = "".join(
        each
        for each in spaced
        if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf", "Cs")
    )
    name = " ".join(shown.split()).strip(_JOINERS)
    if len(typed) > MAX_TYPED or len(name) > MAX_LENGTH:
        raise Invalid(("name", f"A cup's name has at most {MAX_LENGTH} characters."))
    return name


def check_allowed(name: str) -> None:
    words = "".join(each if _is_of_a_word(each) else " " for each in name)
    if name in settings.DENIED_NAMES or words in settings.DENIED_NAMES:
        raise Invalid(("name", "That name is reserved or not allowed. Choose another."))


def _is_of_a_word(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character)[0] in "LMN"
