"""Tracks how far into a played round the game was still winnable.

Every board before a winnable one is winnable, and every board after a lost one is lost.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from addiction.engine import Board, Move
from addiction.solver.budget import Budget
from addiction.solver.solving import Solution, Verdict, replay, solve_by


@dataclass
class Bounds:
    """What is proved about a round's boards. Board n is the one after n played moves."""

    played: Sequence[Move]
    boards: list[Board]
    won: int
    """The last board proved winnable, or -1."""
    lost: int
    """The first board proved lost, or one past the last."""
    line: tuple[Move, ...] = ()
    """A winning line from the first board, if one is known."""

    @classmethod
    def of(cls, start: Board, played: Sequence[Move]) -> "Bounds":
        boards = replay(start, played)
        bounds = cls(played, boards, -1, len(boards))
        if boards[-1].is_solved:
            bounds.learn(len(played), Solution(Verdict.WINNABLE))
        elif not boards[-1].legal_moves:
            bounds.learn(len(played), Solution(Verdict.UNWINNABLE))
        return bounds

    @property
    def verdict(self) -> Verdict:
        if self.won >= 0:
            return Verdict.WINNABLE
        return Verdict.UNKNOWN if self.lost else Verdict.UNWINNABLE

    @property
    def undecided(self) -> range:
        return range(self.won + 1, self.lost)

    @property
    def losing_move(self) -> int | None:
        return self.won if 0 <= self.won == self.lost - 1 < len(self.played) else None

    def learn(self, index: int, solution: Solution) -> None:
        if solution.verdict is Verdict.UNWINNABLE:
            self.lost = min(self.lost, index)
        elif solution.verdict is Verdict.WINNABLE:
            line = (*self.played[:index], *solution.moves)
            if self.won < 0 or (index == 0 and len(line) < len(self.line)):
                self.line = line
            self.won = max(self.won, index)

    def search(self, index: int, budget: Budget) -> None:
        """Search one board. If the next is lost, the move that leads there is not tried again."""
        losing = self.played[index] if index + 1 == self.lost <= len(self.played) else None
        if losing and losing.source.col == losing.target.col == 0:
            # A move within column 0 can be played back, so the board was lost before it too.
            self.lost = index
        else:
            self.learn(index, solve_by(self.boards[index], budget, losing=losing))

    def narrow(self, budget: Budget) -> None:
        """Decide as many boards as the budget allows."""
        self._step_back(budget.portion(0.85))
        self._bisect(budget)

    def _step_back(self, budget: Budget) -> None:
        """Search from the last undecided board towards the first, until one is not proved lost.

        Each proof builds on the one before, so together they cost little more than the hardest.
        """
        for index in reversed(self.undecided):
            if budget.is_spent or self.lost > index + 1:
                return
            self.search(index, budget)

    def _bisect(self, budget: Budget) -> None:
        """Search the boards before the last undecided one, which was too hard."""
        hard = self.lost - 1
        while not budget.is_spent and (choices := range(self.won + 1, hard)):
            index = choices[len(choices) // 2]
            self.search(index, budget.portion(1 / len(choices).bit_length()))
            if self.won < index:
                hard = index
