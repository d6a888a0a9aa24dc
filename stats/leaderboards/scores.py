"""One score for "most cards placed, then least time"."""

from typing import NamedTuple


class Packing(NamedTuple):
    """Scores are stored, so a board's packing must not change."""

    time_bits: int

    def score(self, cards: int, time_ms: int) -> int:
        return (-cards << self.time_bits) + min(time_ms, (1 << self.time_bits) - 1)

    def cards(self, score: int) -> int:
        return -(score >> self.time_bits)

    def time_ms(self, score: int) -> int:
        return score % (1 << self.time_bits)
