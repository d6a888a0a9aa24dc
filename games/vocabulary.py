from django.db.models import TextChoices

from addiction.solver import Verdict

VERDICTS = [verdict.value for verdict in Verdict]


class ModeName(TextChoices):
    """Those that the API lists. `modes.py` has their rules."""

    STANDARD = "standard"
    DAILY = "daily"
    PRACTICE = "practice"
    CUSTOM = "custom"
    CUP = "cup"


FIRST_MODES = (ModeName.STANDARD, ModeName.DAILY, ModeName.PRACTICE, ModeName.CUSTOM)
"""A client that knows only these refuses any other, so it is sent none unasked."""


class Status(TextChoices):
    ACTIVE = "active"
    WON = "won"
    LOST = "lost"


class EndReason(TextChoices):
    SOLVED = "solved"
    STUCK = "stuck"
    ABANDONED = "abandoned"
    REPLACED = "replaced"
    EXPIRED = "expired"


GIVEN_UP = (EndReason.ABANDONED, EndReason.REPLACED, EndReason.EXPIRED)


class ActionType(TextChoices):
    MOVE = "move"
    UNDO = "undo"
    REDEAL = "redeal"
    PAUSE = "pause"
    RESUME = "resume"
    ABANDON = "abandon"
