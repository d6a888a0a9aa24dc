"""Breadth-first search that keeps only the most promising positions of each depth."""

from math import inf
from typing import NamedTuple

import numpy as np

from addiction.engine import Board
from addiction.solver.goals import Goal, Outcome
from addiction.solver.kernels.compiling import Array, inlined, kernel
from addiction.solver.kernels.evaluation import (
    commonness,
    count_places,
    promise,
)
from addiction.solver.kernels.fitted import fitted
from addiction.solver.kernels.layout import CELLS, MOVE_CODES, Rules, encode, run_lengths
from addiction.solver.kernels.lines import decode
from addiction.solver.kernels.memory import MAX_DEPTH, Memory
from addiction.solver.kernels.moves import asleep_at_first, begin, list_options, play
from addiction.solver.kernels.pruning import count_living
from addiction.solver.kernels.selection import nth_largest
from addiction.solver.kernels.values import run_values

PATIENCE = 14
"""A beam that has dropped positions stops at this depth for each rank.

By then it is only moving runs back and forth between rows.
"""
VARIETY = 0.06
"""How much a position gains by having cards where few others of its depth have them."""
_UNBEATABLE = 1e9


class Task(NamedTuple):
    rules: Rules
    win_only: bool
    run_values: Array
    stuck_value: float
    weights: Array
    stop: Array
    nodes: float


def sweep(
    board: Board,
    goal: Goal,
    memory: Memory,
    stop: bytearray,
    weights: Array | None = None,
    nodes: float = inf,
) -> Outcome:
    """Run one beam, as wide as `memory` allows. Stop after `nodes`, or once `stop[0]` is set."""
    top, locked = len(board.variant.ranks), board.variant.locked_runs
    rules = Rules.of(board.variant, goal)
    task = Task(
        rules,
        goal.win_only,
        run_values(goal.redeals_left, top, locked),
        0.0 if goal.redeals_left else 0.5,  # A finished game breaks ties, as this is under a card.
        fitted("promise", locked) if weights is None else weights,
        np.frombuffer(stop, np.uint8),
        float(nodes),
    )
    memory.layers[0, 0] = (encode(board), 0, asleep_at_first(board, goal), 0, 0)
    value, depth, index, complete, examined = _sweep(task, memory)
    moves = []
    for layer in range(depth, 0, -1):
        index, move = divmod(memory.trail.item(layer, index), MOVE_CODES)
        moves.append(move)
    return Outcome(*decode(board, moves[::-1], rules.pooled), value, complete, examined)


@kernel
def _sweep(task: Task, memory: Memory) -> tuple[float, int, int, bool, int]:
    """Return the best node's value, depth and index, `complete`, and the nodes examined."""
    best, best_depth, best_index = -_UNBEATABLE, 0, 0
    complete, examined = True, 0
    memory.sizes[0] = 1
    begin(memory.layers[0, 0], task.rules)
    for depth in range(MAX_DEPTH - 1):
        layer = memory.layers[depth % len(memory.layers)]
        count = 0
        for index in range(memory.sizes[depth]):
            node = layer[index]
            examined += 1
            options = list_options(node, task.rules, memory.options)
            runs = run_lengths(node.state)
            if min(runs) == task.rules.top:
                return _UNBEATABLE, depth, index, complete, examined
            value = task.run_values[runs] + (0 if options or node.asleep else task.stuck_value)
            if value > best:
                best, best_depth, best_index = value, depth, index
            if task.stop[0] or examined >= task.nodes:
                return best, best_depth, best_index, False, examined
            if task.win_only:
                options = count_living(
                    node.state, task.rules, memory.options, options, memory.masks
                )
            if count + options > len(memory.children):
                complete = False
            else:
                count = _add_children(task.rules, memory, depth, index, options, count)
        if count == 0 or (not complete and depth > PATIENCE * task.rules.top):
            return best, best_depth, best_index, complete, examined
        complete &= count <= len(layer)
        _keep_best(task, memory, depth, count)
    return best, best_depth, best_index, False, examined


@inlined
def _add_children(
    rules: Rules, memory: Memory, depth: int, index: int, options: int, count: int
) -> int:
    """Append the node's unseen children to the `count` so far, and return the new count."""
    for option in memory.options[:options]:
        memory.children[count] = memory.layers[depth % len(memory.layers), index]
        child = memory.children[count]
        play(child, option, rules)
        sighting = memory.seen[child.key & (len(memory.seen) - 1)]
        if sighting.key != child.key:
            sighting.key, sighting.depth, sighting.index = child.key, depth, count
            child.step = MOVE_CODES * index + option.move
            count += 1
        elif sighting.depth == depth:
            # A card stays asleep only if it is asleep on every path to this position.
            memory.children[sighting.index].asleep &= child.asleep
    return count


@inlined
def _keep_best(task: Task, memory: Memory, depth: int, count: int) -> None:
    layer = memory.layers[(depth + 1) % len(memory.layers)]
    crowded, bar = count > len(layer), 0.0
    if crowded:
        for card in range(CELLS):
            for cell in range(CELLS):
                memory.census[card, cell] = 0.5
        # One child in four is enough to tell the common places from the rare.
        for index in range(0, count, 4):
            count_places(memory.children[index].state, task.rules.top, memory.census)
        for index in range(count):
            if task.stop[0]:
                return
            child = memory.children[index]
            score = promise(
                child.state, child.asleep, task.rules.top, task.weights, memory.features
            )
            score -= VARIETY * commonness(child.state, task.rules.top, memory.census)
            child.score = memory.scores[index] = score
        bar = nth_largest(memory.scores, count, len(layer) - 1)
    kept = 0
    for index in range(count):
        child = memory.children[index]
        if kept < len(layer) and not (crowded and child.score < bar):
            layer[kept] = child
            memory.trail[depth + 1, kept] = child.step
            kept += 1
    memory.sizes[depth + 1] = kept
