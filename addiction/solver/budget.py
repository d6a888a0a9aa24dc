"""How much searching a call may do, in seconds and in nodes."""

from dataclasses import dataclass
from math import inf
from time import monotonic


@dataclass
class Budget:
    deadline: float = inf
    nodes: float = inf
    """How many more positions may be examined."""
    whole: "Budget | None" = None
    """The budget that this one is a share of."""

    @property
    def seconds(self) -> float:
        return max(0.0, self.deadline - monotonic())

    @property
    def is_spent(self) -> bool:
        return self.nodes < 1 or not self.seconds

    def share(self, fraction: float) -> "Budget":
        """A part of what is left. Whatever it does not spend stays in this budget."""
        return Budget(monotonic() + fraction * self.seconds, fraction * self.nodes, self)

    def spend(self, nodes: int) -> None:
        self.nodes -= nodes
        if self.whole:
            self.whole.spend(nodes)
