from core.refusals import Conflict, NotFound


class NoSuchCup(NotFound):
    """No cup has that code."""


class CupFull(Conflict):
    """The cup has no place left."""

    code = "cup_full"


class DealSeen(Conflict):
    """A player who has seen one of the cup's deals stays in it."""

    code = "deal_seen"
