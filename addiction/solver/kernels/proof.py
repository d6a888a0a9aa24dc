"""Exhaustive depth-first search, which proves a loss in less time and memory than a beam."""

from typing import NamedTuple

import numpy as np

from addiction.engine import Board
from addiction.solver.goals import WIN, Goal, Outcome
from addiction.solver.kernels.compiling import Array, kernel
from addiction.solver.kernels.layout import NODE, Rules, encode, run_lengths
from addiction.solver.kernels.lines import decode
from addiction.solver.kernels.memory import MAX_DEPTH
from addiction.solver.kernels.moves import (
    MOST_MOVES,
    OPTION,
    asleep_at_first,
    begin,
    list_options,
    play,
)
from addiction.solver.kernels.pruning import count_living
from addiction.solver.kernels.spreading import MASKS

DEEPEST = 5000
"""Moving runs between rows can lead this deep. The search then stops without a verdict."""
_PAUSED, _WON, _LOST = range(3)
_UNLISTED = -1


class Stack(NamedTuple):
    """For each depth a node, its moves, how many of them may win, and how many were tried."""

    path: Array
    options: Array
    counts: Array
    tried: Array


class Prover:
    """A depth-first search that can be paused and resumed."""

    def __init__(self, board: Board, most_slots: int, goal: Goal = WIN) -> None:
        self.board, self.rules = board, Rules.of(board.variant, goal)
        self.stack = Stack(
            np.empty(DEEPEST, NODE),
            np.empty((DEEPEST, MOST_MOVES), OPTION),
            np.empty(DEEPEST, np.int64),
            np.empty(DEEPEST, np.int64),
        )
        self.stack.path[0] = (encode(board), 0, asleep_at_first(board, goal), 0, 0)
        self.stack.counts[0] = _UNLISTED
        self.depth = self.examined = 0
        self.seen = np.zeros(1, np.int64)
        """A hash table of the positions seen. An overwritten key only costs a repeated visit."""
        self.most_slots = most_slots

    def advance(self, nodes: float, stop: bytearray) -> Outcome:
        """Continue for at most `nodes`, or until `stop[0]` is set."""
        slots = 1 << int(min(2 * (self.examined + nodes), self.most_slots - 1)).bit_length()
        if slots > len(self.seen):
            # Repeating the table puts a copy of each key in its slot of the larger table.
            self.seen = np.tile(self.seen, slots // len(self.seen))
        masks, alarm = np.zeros(MASKS, np.int64), np.frombuffer(stop, np.uint8)
        result, self.depth, examined = _advance(
            self.rules, self.stack, self.depth, self.seen, masks, alarm, float(nodes)
        )
        self.examined += examined
        # A win deeper than MAX_DEPTH is mostly wasted moves, so a beam is left to find one.
        length = self.depth if result == _WON and self.depth < MAX_DEPTH else 0
        codes = self.stack.options["move"][range(length), self.stack.tried[:length] - 1].tolist()
        line, end = decode(self.board, codes, self.rules.pooled)
        return Outcome(line, end, end.cards_placed, result == _LOST, examined)


@kernel
def _advance(
    rules: Rules, stack: Stack, depth: int, seen: Array, masks: Array, stop: Array, nodes: float
) -> tuple[int, int, int]:
    """Return the result, the depth at which the search stopped, and the nodes examined."""
    examined = 0
    if stack.counts[0] == _UNLISTED:
        begin(stack.path[0], rules)
    while 0 <= depth < DEEPEST - 1 and examined < nodes and not stop[0]:
        node, options = stack.path[depth], stack.options[depth]
        if stack.counts[depth] == _UNLISTED:
            examined += 1
            count = list_options(node, rules, options)
            if not count and min(run_lengths(node.state)) == rules.top:
                return _WON, depth, examined
            stack.counts[depth] = count_living(node.state, rules, options, count, masks)
            stack.tried[depth] = 0
        if stack.tried[depth] == stack.counts[depth]:
            depth -= 1
            continue
        stack.path[depth + 1] = node
        child = stack.path[depth + 1]
        play(child, options[stack.tried[depth]], rules)
        stack.tried[depth] += 1
        slot = child.key & (len(seen) - 1)
        if seen[slot] != child.key:
            seen[slot] = child.key
            depth += 1
            stack.counts[depth] = _UNLISTED
    return _LOST if depth < 0 else _PAUSED, depth, examined
