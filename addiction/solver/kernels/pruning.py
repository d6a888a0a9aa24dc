"""What a search may leave out and still be complete. docs/solver.md says why.

Once the moves into a gap have been tried, that gap is *asleep* in the positions that the later
moves lead to: filling it there would only repeat the same moves in another order.
"""

from addiction.solver.kernels.compiling import Array, inlined
from addiction.solver.kernels.layout import CELLS, FIRST_COLUMN, LOW, STRIDE, WHERE, gap_cells


@inlined
def still_asleep(state: Array, asleep: int, card: int) -> int:
    """The gaps that stay asleep when `card` moves: those whose own move is independent of it."""
    woken = 2 << state[WHERE + card]
    # The card lands behind its predecessor, so it matters whether that one has moved first.
    woken |= FIRST_COLUMN if card & LOW <= 2 else 2 << state[WHERE + card - 2]
    return int(asleep & ~woken)


@inlined
def is_dead(state: Array, asleep: int, top: int, locked: bool) -> bool:
    """Whether the position is lost even in an easier game, where a cell once open stays open."""
    asleep &= ~FIRST_COLUMN
    opened = gap_cells(state) & ~asleep
    while True:
        before = opened
        homeless, homes = False, 0
        for head in range(1, CELLS, STRIDE):
            reach = 1 << state[WHERE + head]
            if opened & FIRST_COLUMN and not (locked and reach & FIRST_COLUMN):
                opened |= reach
                reach |= opened & FIRST_COLUMN
            home = reach & FIRST_COLUMN
            for rank in range(1, top):
                own = 1 << state[WHERE + head + rank]
                targets = (reach << 1) & opened
                opened |= own if targets else 0
                reach = targets | own
                home = (home << 1) & reach
            homeless |= home == 0
            homes |= home
        if not homeless and homes == FIRST_COLUMN << (top - 1):
            return False
        opened |= _wakeable(state, asleep & ~opened, opened)
        if opened == before:
            return True


@inlined
def _wakeable(state: Array, asleep: int, opened: int) -> int:
    """The sleeping gaps whose left neighbour can leave, or whose card can be followed."""
    cells = asleep & (opened << 1)
    for gap in range(0, CELLS, STRIDE):
        cell = state[WHERE + gap]
        if (asleep >> cell) & 1:
            card = state[cell - 1] + 1
            if (opened >> 1 >> state[WHERE + card]) & 1 and state[WHERE + card + 1]:
                cells |= 1 << cell
    return cells
