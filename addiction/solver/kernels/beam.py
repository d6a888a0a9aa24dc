"""Breadth-first search that keeps only the most promising positions of each depth."""

from math import inf
from typing import Any, NamedTuple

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
from addiction.solver.kernels.layout import (
    CELLS,
    WHERE,
    decode,
    encode,
    list_moves,
    play,
    run_lengths,
)
from addiction.solver.kernels.memory import MAX_DEPTH, Memory
from addiction.solver.kernels.pruning import is_dead, still_asleep
from addiction.solver.kernels.selection import nth_largest
from addiction.solver.kernels.values import run_values

PATIENCE = 14
"""Moves per rank after which a beam that can prove nothing is only shuttling runs between rows."""
VARIETY = 0.06
"""How much a position gains by having cards where few others of its depth have them."""
MOVE_CODES = CELLS * CELLS
_UNBEATABLE = 1e9
_KEYS = np.random.RandomState(0).randint(1, 2**63, MOVE_CODES, np.int64)


class Task(NamedTuple):
    top: int
    locked: bool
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
    """One search, as wide as the memory. It ends after `nodes`, or once `stop[0]` is set."""
    top, locked = len(board.variant.ranks), board.variant.locked_runs
    task = Task(
        top,
        locked,
        goal.win_only,
        run_values(goal.redeals_left, top, locked),
        0.0 if goal.redeals_left else 0.5,  # less than a card, so it only breaks ties
        fitted("promise", locked) if weights is None else weights,
        np.frombuffer(stop, np.uint8),
        float(nodes),
    )
    memory.layers[0, 0] = (encode(board), _KEYS[0], 0, 0, 0)
    value, depth, index, complete, examined = _sweep(task, memory)
    moves = []
    for layer in range(depth, 0, -1):
        index, move = divmod(memory.trail.item(layer, index), MOVE_CODES)
        moves.append(move)
    line = []
    for move in reversed(moves):
        line.append(decode(board, move))
        board = board.after(line[-1])
    return Outcome(tuple(line), board, value, complete, examined)


@kernel
def _sweep(task: Task, memory: Memory) -> tuple[float, int, int, bool, int]:
    """The best node's value, depth and index, whether none was dropped, and how many were seen."""
    best, best_depth, best_index = -_UNBEATABLE, 0, 0
    complete, examined = True, 0
    memory.sizes[0] = 1
    for depth in range(MAX_DEPTH - 1):
        layer = memory.layers[depth % len(memory.layers)]
        count = 0
        for index in range(memory.sizes[depth]):
            node = layer[index]
            examined += 1
            options = list_moves(node.state, task.top, task.locked, memory.moves)
            runs = run_lengths(node.state)
            if min(runs) == task.top:
                return _UNBEATABLE, depth, index, complete, examined
            value = task.run_values[runs] + (0 if options else task.stuck_value)
            if value > best:
                best, best_depth, best_index = value, depth, index
            if task.stop[0] or examined >= task.nodes:
                return best, best_depth, best_index, False, examined
            if count + options > len(memory.children):
                complete = False
            elif not (task.win_only and is_dead(node.state, node.asleep, task.top, task.locked)):
                count = _add_children(memory, node, depth, index, options, count)
        if count == 0 or (not complete and depth > PATIENCE * task.top):
            return best, best_depth, best_index, complete, examined
        complete &= count <= len(layer)
        _keep_best(task, memory, depth, count)
    return best, best_depth, best_index, False, examined


@inlined
def key_after(node: Any, move: int) -> int:
    card = move // CELLS
    return int(node.key ^ _KEYS[move] ^ _KEYS[CELLS * card + node.state[WHERE + card]])


@inlined
def _add_children(
    memory: Memory, node: Any, depth: int, index: int, options: int, count: int
) -> int:
    """Appends the new children to the `count` so far, and returns the new count."""
    tried = node.asleep
    for option in range(options):
        move = memory.moves[option]
        card, target = move // CELLS, move % CELLS
        if (node.asleep >> target) & 1:
            continue
        asleep = still_asleep(node.state, tried, card)
        tried |= 1 << target
        key = key_after(node, move)
        sighting = memory.seen[key & (len(memory.seen) - 1)]
        if sighting.key != key:
            sighting.key, sighting.depth, sighting.index = key, depth, count
            memory.children[count] = node
            child = memory.children[count]
            play(child.state, card, target)
            child.key, child.asleep, child.step = key, asleep, MOVE_CODES * index + move
            count += 1
        elif sighting.depth == depth:
            # A gap sleeps only if it does on every way here.
            memory.children[sighting.index].asleep &= asleep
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
            count_places(memory.children[index].state, task.top, memory.census)
        for index in range(count):
            if task.stop[0]:
                return
            child = memory.children[index]
            score = promise(child.state, child.asleep, task.top, task.weights, memory.features)
            score -= VARIETY * commonness(child.state, task.top, memory.census)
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
