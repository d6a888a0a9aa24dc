"""One error for each refusal. Every message can be shown to a player."""

from collections.abc import Sequence

from addiction.engine.moves import Move


class InvalidInput(ValueError):
    """Text that is not the card, seed, variant or board it should be."""


class RuleError(Exception):
    """An action that the rules do not allow here."""


class IllegalMove(RuleError):
    pass


class AmbiguousMove(RuleError):
    def __init__(self, message: str, candidates: Sequence[Move]) -> None:
        super().__init__(message)
        self.candidates = candidates


class NothingToUndo(RuleError):
    pass


class NoRedealsLeft(RuleError):
    pass


class UnknownShuffle(RuleError):
    pass


def quoted(text: str) -> str:
    """Typed text as a message may repeat it: short, and without control characters."""
    return repr(text if len(text) <= 24 else text[:24] + "…")
