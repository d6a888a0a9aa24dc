"""Breadth-first search that keeps only the most promising positions of each depth."""

from typing import NamedTuple

import numpy as np

from addiction.engine import Board, Cell, Move
from addiction.solver.kernels.compiling import Array, inlined, kernel
from addiction.solver.kernels.evaluation import evaluate
from addiction.solver.kernels.layout import (
    MOST_MOVES,
    STATE_BYTES,
    STRIDE,
    WHERE,
    encode,
    list_moves,
    play,
    run_length,
)
from addiction.solver.kernels.pruning import is_dead
from addiction.solver.search import Aim, Outcome

MAX_DEPTH = 400
_KEYS = np.random.default_rng(0).integers(1, 2**63, 64 * 64)


class Memory(NamedTuple):
    states: Array
    keys: Array
    steps: Array
    scores: Array
    ranked: Array
    trail: Array
    seen: Array
    moves: Array


def sweep(board: Board, aim: Aim, width: int, stop: bytearray) -> Outcome:
    room = 4 * width + MOST_MOVES
    memory = Memory(
        np.empty((2, room, STATE_BYTES), np.uint8),
        np.empty((2, room), np.int64),
        np.empty(room, np.int64),
        np.empty(room, np.float32),
        np.empty(room, np.float32),
        np.empty((MAX_DEPTH, width), np.uint32),
        np.zeros(min(1 << (256 * width - 1).bit_length(), 1 << 22), np.int64),
        np.empty(MOST_MOVES, np.int64),
    )
    memory.states[0, 0] = encode(board)
    variant = board.variant
    value, depth, index, complete = _sweep(
        memory,
        len(variant.ranks),
        variant.locked_runs,
        aim.win_only,
        np.array(aim.run_values, np.float64),
        float(aim.stuck_value),
        np.frombuffer(stop, np.uint8),
    )
    steps = []
    for layer in range(depth, 0, -1):
        index, step = divmod(int(memory.trail[layer, index]), 4096)
        steps.append(step)
    line = []
    for step in reversed(steps):
        card, cell = divmod(step, 64)
        name = variant.cards[card // STRIDE * len(variant.ranks) + card % STRIDE - 1]
        line.append(Move(name, board.locate(name), Cell(*divmod(cell - 1, STRIDE))))
        board = board.after(line[-1])
    return Outcome(tuple(line), board, value, complete)


@inlined
def _is_new(seen: Array, key: int) -> bool:
    mask = len(seen) - 1
    for probe in range(8):
        slot = (key + probe) & mask
        if seen[slot] == key:
            return False
        if seen[slot] == 0:
            seen[slot] = key
            return True
    seen[key & mask] = key
    return True


@inlined
def _nth_largest(values: Array, count: int, nth: int) -> float:
    low, high = 0, count - 1
    while low < high:
        pivot, left, right = values[nth], low, high
        while left <= right:
            while values[left] > pivot:
                left += 1
            while values[right] < pivot:
                right -= 1
            if left <= right:
                values[left], values[right] = values[right], values[left]
                left += 1
                right -= 1
        if right < nth:
            low = left
        if nth < left:
            high = right
    return float(values[nth])


@kernel
def _sweep(
    memory: Memory,
    top: int,
    locked: bool,
    win_only: bool,
    run_values: Array,
    stuck_value: float,
    stop: Array,
) -> tuple[float, int, int, bool]:
    states, keys, steps, scores, ranked, trail, seen, moves = memory
    width = trail.shape[1]
    keys[0, 0] = _KEYS[0]
    _is_new(seen, keys[0, 0])
    best, best_depth, best_index = -1e9, 0, 0
    kept, complete = 1, True
    for depth in range(MAX_DEPTH - 1):
        count = 0
        for index in range(kept):
            state = states[0, index]
            options = list_moves(state, top, locked, moves)
            placed, value = 0, 0.0 if options else stuck_value
            for row in range(4):
                length = run_length(state, row)
                placed += length
                value += run_values[length]
            if placed == 4 * top:
                return 1e9, depth, index, complete
            if value > best:
                best, best_depth, best_index = value, depth, index
            if stop[0]:
                return best, best_depth, best_index, False
            if count + options > len(steps):
                complete = False
                continue
            for option in range(options):
                move = moves[option]
                card = move >> 6
                key = keys[0, index] ^ _KEYS[move] ^ _KEYS[64 * card + state[WHERE + card]]
                if _is_new(seen, key):
                    child = states[1, count]
                    for byte in range(STATE_BYTES):
                        child[byte] = state[byte]
                    play(child, card, move & 63)
                    if not (win_only and is_dead(child, top, locked)):
                        keys[1, count], steps[count] = key, 4096 * index + move
                        count += 1
        if count == 0:
            return best, best_depth, best_index, complete
        crowded, bar = count > width, 0.0
        if crowded:
            complete = False
            for index in range(count):
                scores[index] = ranked[index] = evaluate(states[1, index], top)
            bar = _nth_largest(ranked, count, width - 1)
        kept = 0
        for index in range(count):
            if kept < width and not (crowded and scores[index] < bar):
                for byte in range(STATE_BYTES):
                    states[0, kept, byte] = states[1, index, byte]
                keys[0, kept], trail[depth + 1, kept] = keys[1, index], steps[index]
                kept += 1
    return best, best_depth, best_index, False
