"""Counts a player's figures again from their results, with little of it under their lock."""

from collections import defaultdict
from typing import NamedTuple, Self
from uuid import UUID

from accounts.models import Player
from core.paging import Pager
from stats.figures.scopes import outcomes
from stats.models import Figures, Reset, Result
from stats.periods import PERSONAL
from stats.totals import Totals, fold

BATCH = 2000


class Marks(NamedTuple):
    """All that can change about results that have been counted."""

    reset_after: int
    voided: frozenset[UUID]

    @classmethod
    def of(cls, player_id: int) -> Self:
        reset = Reset.objects.filter(player=player_id).first()
        voided = Result.objects.filter(player=player_id, voided_at__isnull=False)
        return cls(
            reset.after_result if reset else 0, frozenset(voided.values_list("game_id", flat=True))
        )


class Recount:
    """Make it before taking the lock. Under the lock it adds only what has ended since."""

    def __init__(self, player_id: int, marks: Marks | None = None) -> None:
        """`marks` are those that will hold by then."""
        self.player_id = player_id
        self._start(marks or Marks.of(player_id))

    def figures(self, player: Player) -> list[Figures]:
        if (marks := Marks.of(self.player_id)) != self.marks:
            self._start(marks)
        self._catch_up()
        return [Figures.of(player, *key, totals) for key, totals in self.totals.items()]

    def _start(self, marks: Marks) -> None:
        self.marks, self.last = marks, 0
        self.totals: dict[tuple[str, str], Totals] = defaultdict(Totals)
        self._catch_up()

    def _catch_up(self) -> None:
        later = Result.objects.filter(player=self.player_id, pk__gt=self.last)
        for result in Pager(later, ("id",)).everything(BATCH):
            result.voided_at = result.ended_at if result.game_id in self.marks.voided else None
            for scope, outcome in outcomes(result).items():
                if scope != PERSONAL or result.pk > self.marks.reset_after:
                    key = result.variant, scope
                    self.totals[key] = fold(self.totals[key], outcome)
            self.last = result.pk
