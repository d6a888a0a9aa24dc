"""Whether a game counts as ranked, and if not, why. A game's `ranked` is a copy of this verdict."""

from enum import StrEnum, auto

from stats.models import Result


class Standing(StrEnum):
    RANKED = auto()
    MODE = auto()
    MERGED = auto()
    HINT = auto()
    TOO_FAST = auto()
    HELD = auto()
    VOIDED = auto()


def standing(*, competitive: bool, merged: bool, hinted: bool, result: Result | None) -> Standing:
    """Without a result, how the game would stand if it ended now."""
    if not competitive:
        return Standing.MODE
    if merged:
        return Standing.MERGED
    if hinted:
        return Standing.HINT
    if result and not result.fair:
        return Standing.TOO_FAST
    if result and result.voided_at:
        return Standing.VOIDED
    return Standing.HELD if result and result.held else Standing.RANKED


def counts(result: Result) -> bool:
    """A hint has left the result not `fair`, so this needs no game."""
    found = standing(
        competitive=result.competitive, merged=result.merged, hinted=False, result=result
    )
    return found is Standing.RANKED


def counts_in_contest(result: Result) -> bool:
    return standing(competitive=True, merged=False, hinted=False, result=result) is Standing.RANKED
