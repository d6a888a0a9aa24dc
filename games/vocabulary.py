from django.db.models import TextChoices

from addiction.solver import Verdict

VERDICTS = [verdict.value for verdict in Verdict]


class Mode(TextChoices):
    STANDARD = "standard"
    DAILY = "daily"
    PRACTICE = "practice"
    CUSTOM = "custom"


COMPETITIVE = (Mode.STANDARD, Mode.DAILY)
"""The modes that the server deals and watches."""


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
