"""A board somewhere in a table, with only blanks, labels and remarks around it."""

import csv
from collections.abc import Iterator

from addiction.engine.cards import find_card
from addiction.engine.reading.cells import is_row, is_word
from addiction.engine.reading.rows import cells_per_line
from addiction.engine.reading.typed import SEPARATORS, unquoted


def sheet_readings(text: str) -> Iterator[list[list[str]]]:
    """One for each place that the board could have, as a blank may be a gap or a margin."""
    for separator in SEPARATORS:
        records = _card_records(text, separator)
        length = cells_per_line(records)
        if not length:
            continue
        columns = [at for record in records for at, cell in enumerate(record) if find_card(cell)]
        for start in range(max(0, max(columns) + 1 - length), min(columns) + 1):
            if all(_fits(record, start, start + length) for record in records):
                yield [record[start : start + length] for record in records]


def _card_records(text: str, separator: str) -> list[list[str]]:
    if separator not in text:
        return []
    try:
        table = list(csv.reader(text.splitlines(), delimiter=separator))
    except csv.Error:
        return []
    records = ([cell and unquoted(cell).strip() for cell in record] for record in table)
    return list(filter(is_row, records))


def _fits(record: list[str], start: int, end: int) -> bool:
    around = filter(None, record[:start] + record[end:])
    inside = record[start:end]
    return len(record) >= end and not any(map(is_word, inside)) and all(map(is_word, around))
