"""The moves that a search tries, and what they do to a node. docs/solver.md says why they suffice.

Once a card's moves have been tried, it is *asleep* in the positions that the later moves lead to:
moving it there would only repeat the same moves in another order.
"""

from typing import Any

import numpy as np

from addiction.engine import Board
from addiction.solver.goals import Goal
from addiction.solver.kernels.compiling import Array, inlined
from addiction.solver.kernels.layout import (
    CELLS,
    FIRST_COLUMN,
    HEADS,
    LOOSE,
    LOW,
    MOVE_CODES,
    STRIDE,
    WHERE,
    Rules,
    card_code,
    gap_cells,
    swap,
)

MOST_MOVES = 16
OPTION = np.dtype([("move", "i8"), ("asleep", "i8")])
"""A move, and the set of cards that are asleep when it is tried."""
_KEYS = np.random.RandomState(0).randint(1, 2**63, MOVE_CODES, np.int64)


def asleep_at_first(board: Board, goal: Goal) -> int:
    """Return the set of cards that start asleep: the card of a losing move, if it has no other.

    With free runs, a card that enters column 0 or 1 may have others once the heads change rows.
    """
    if not (losing := goal.losing) or (losing.target.col < 2 and not board.variant.locked_runs):
        return 0
    if any(move.card == losing.card and move != losing for move in board.legal_moves):
        return 0
    return 1 << card_code(losing.card, board.variant)


@inlined
def begin(node: Any, rules: Rules) -> None:
    """Prepare the root node, of which only `state` and `asleep` are set."""
    node.key = _KEYS[0]
    if rules.pooled:
        _regroup(node, 0)


@inlined
def list_options(node: Any, rules: Rules, options: Array) -> int:
    """Fill `options` with the moves of the cards that are awake, and return how many."""
    state, count = node.state, 0
    vacancies = not rules.locked and gap_cells(state) & FIRST_COLUMN
    for gap in range(0, CELLS, STRIDE):
        target = state[WHERE + gap]
        left = state[target - 1]
        if target & LOW == 1:
            # Pooled rows are interchangeable, so only the first gap in column 0 is offered.
            if not (rules.pooled and vacancies & ((1 << target) - 1)):
                for head in range(1, CELLS, STRIDE):
                    if state[WHERE + head] & LOW > 1 or not (rules.locked or rules.pooled):
                        count = _offer(node, rules, options, count, head, target)
        elif rules.pooled and target & LOW == 2 and _is_vacant(state, target - 1):
            for head in range(1, CELLS, STRIDE):
                if state[LOOSE + head]:
                    count = _offer(node, rules, options, count, head + 1, target)
        elif 0 < left & LOW < rules.top:
            count = _offer(node, rules, options, count, left + 1, target)

    tried = node.asleep
    for option in options[:count]:
        card, target = option.move // CELLS, option.move % CELLS
        option.asleep = tried & ~(1 << card)
        # A move within a column may be part of a cycle, so trying it does not show that it loses.
        if not (vacancies and state[WHERE + card] & LOW == target & LOW):
            tried |= 1 << card
    return count


@inlined
def _offer(node: Any, rules: Rules, options: Array, count: int, card: int, target: int) -> int:
    """Insert the move into the sorted `options` unless its card is asleep. Return the new count."""
    if (node.asleep >> card) & 1:
        return count
    place, move = count, CELLS * card + target
    while place and _sort_key(options[place - 1].move, rules) > _sort_key(move, rules):
        options[place].move = options[place - 1].move
        place -= 1
    options[place].move = move
    return count + 1


@inlined
def _sort_key(move: int, rules: Rules) -> int:
    """Order moves by target column. Any order is correct, and these examined the fewest nodes."""
    column = move & LOW
    return MOVE_CODES * (LOW - column if rules.pooled else column) + move


@inlined
def play(node: Any, option: Any, rules: Rules) -> None:
    card, target = option.move // CELLS, option.move % CELLS
    source = node.state[WHERE + card]
    swap(node.state, card, target)
    node.key ^= _KEYS[option.move] ^ _KEYS[CELLS * card + source]
    woken = 7 << (card - 1)  # the cards before and after it in its suit
    if source & LOW == 1:
        woken |= HEADS
    if rules.pooled and min(source & LOW, target & LOW) <= 2:
        if source & LOW <= 2:  # a loose head's successor may have a new gap
            woken |= HEADS << 1
        if card & LOW == 2:  # had a head filled column 0 first, this move would have fixed a row
            woken |= HEADS
        _regroup(node, card)
    node.asleep = option.asleep & ~woken


@inlined
def _regroup(node: Any, moved: int) -> None:
    """Update which heads are loose, and seat each loose head before its successor if possible.

    While column 0 is full, a head whose successor has just moved behind it stays in that row.
    """
    state = node.state
    node.key ^= _heads_key(state)
    fluid = moved & LOW == 1 or gap_cells(state) & FIRST_COLUMN != 0
    if fluid:
        for head in range(1, CELLS, STRIDE):
            state[LOOSE + head] = state[WHERE + head] & LOW == 1
    for head in range(1, CELLS, STRIDE):
        seat = state[WHERE + head + 1] - 1
        if state[LOOSE + head] and seat & LOW == 1 and _is_vacant(state, seat):
            swap(state, head, seat)
            state[LOOSE + head] = fluid or moved != head + 1
    node.key ^= _heads_key(state)


@inlined
def _is_vacant(state: Array, cell: int) -> bool:
    """Return whether a loose head could be in this cell of column 0."""
    card = state[cell]
    return bool(card & LOW == 0 or (card & LOW == 1 and state[LOOSE + card]))


@inlined
def _heads_key(state: Array) -> int:
    key = 0
    for head in range(1, CELLS, STRIDE):
        key ^= _KEYS[CELLS * head + (0 if state[LOOSE + head] else state[WHERE + head])]
    return key
