"""Names that a reader could mistake for one another, by Unicode's table of confusables."""

import unicodedata
from functools import cache

from accounts.usernames import folded, tidy


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways. A prototype is the one that others point to."""
    from confusable_homoglyphs.confusables import confusables_data  # slow, and few starts need it

    alike = {
        _bare(text): [_bare(each["c"]) for each in others]
        for text, others in confusables_data.items()
    }
    return {
        ord(text): max(
            text, others[0], key=lambda each: (len(alike[each]), len(each), -ord(each[0]))
        )
        for text, others in alike.items()
        if len(text) == 1 and len(others) == 1
    }


def _bare(text: str) -> str:
    return text.replace("\u200e", "")  # which the table puts around right-to-left letters


def skeleton(text: str) -> str:
    decomposed = unicodedata.normalize("NFD", text)
    return unicodedata.normalize("NFD", decomposed.translate(_prototypes()))


def looks(name: str) -> tuple[str, str]:
    """Two names are alike if they share one. Case matters: I looks like l, but i does not."""
    return skeleton(folded(skeleton(tidy(name)))), skeleton(folded(name))
