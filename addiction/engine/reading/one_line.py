"""A board written without line breaks."""

import re

from addiction.engine.reading.cells import holds_cards
from addiction.engine.variants import ROWS

_ROW_ENDS = (
    r"[\])}] *(?:, *)?(?:[\[({]|$)",
    r"""["'] *, *["']""",
    r"(?:\\r)?\\n",
    "/",
    ";",
    r"\|",
    ",",
)
_LABEL = re.compile(r"^[^:=,;|]{0,20}[:=] ?")
_BRACKETS = str.maketrans("", "", "(){}")


def with_line_breaks(text: str) -> str:
    """If one line has all the cards: without its label, and broken where its rows end."""
    lines = [line for line in text.splitlines() if holds_cards(line)]
    if len(lines) != 1:
        return text
    line = _LABEL.sub("", lines[0])
    for row_end in _ROW_ENDS:
        rows = [part for part in re.split(row_end, line) if holds_cards(part)]
        if len(rows) == ROWS:
            line = "\n".join(rows)
            break
    return line.translate(_BRACKETS)
