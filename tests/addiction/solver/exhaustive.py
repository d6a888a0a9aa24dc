"""Plain breadth-first search through the engine, to check the solver against."""

import random
from collections import defaultdict
from functools import cache
from itertools import islice
from typing import NamedTuple

from addiction.engine import Board, Variant, deal

LOCKED = Variant("locked", "", ranks="23456", gap_rank="A", redeals=2)
FREE = Variant("free", "", ranks="23", gap_rank="A", redeals=2, locked_runs=False)
FREE_WIDER = Variant("wider", "", ranks="2345", gap_rank="A", redeals=2, locked_runs=False)
AMPLE = 600
"""Seconds that no search in these tests needs, so that none depends on the clock."""


class Tree(NamedTuple):
    start: Board
    depth: dict
    """The fewest moves to each reachable board."""
    to_win: dict
    """The fewest moves to a win, from each board that has one."""


def distances(sources, neighbours, limit=None):
    found = dict.fromkeys(sources, 0)
    queue = list(found)
    for board in queue:
        for other in neighbours(board):
            if other not in found:
                found[other] = found[board] + 1
                queue.append(other)
        if limit and len(found) > limit:
            return None
    return found


def explore(start, limit=None):
    parents = defaultdict(list)

    def children(board):
        for move in () if board.is_solved else board.legal_moves:
            child = board.after(move)
            parents[child].append(board)
            yield child

    depth = distances([start], children, limit)
    if depth is None:
        return None
    wins = [board for board in depth if board.is_solved]
    return Tree(start, depth, distances(wins, parents.__getitem__))


def random_play(board, seed):
    chooser, moves = random.Random(seed), []
    while board.legal_moves and not board.is_solved and len(moves) < 30:
        moves.append(chooser.choice(board.legal_moves))
        board = board.after(moves[-1])
    return moves


@cache
def trees(variant):
    """Every board that can follow, from the first position in each game that has few enough."""
    found = []
    for seed in range(30):
        board = deal(variant, str(seed))
        moves = random_play(board, seed)
        starts = (play(board, moves[:count]) for count in range(0, len(moves), 6))
        found += islice(filter(None, (explore(start, limit=600) for start in starts)), 1)
    return found


def play(board, moves):
    for move in moves:
        assert move in board.legal_moves
        board = board.after(move)
    return board


def small_trees():
    return [tree for variant in (LOCKED, FREE, FREE_WIDER) for tree in trees(variant)]
