"""Proofs that a position is lost, from an easier game in which a cell once open stays open."""

from addiction.solver.kernels.compiling import Array, inlined
from addiction.solver.kernels.layout import FIRST_COLUMN, LOW, STRIDE, WHERE


@inlined
def is_dead(state: Array, top: int, locked: bool) -> bool:
    """Whether some suit can never be laid out in a row. True is a proof; False proves nothing."""
    opened = 0
    for gap in range(0, WHERE, STRIDE):
        opened |= 1 << state[WHERE + gap]
    while True:
        before = opened
        homeless = False
        for head in range(1, WHERE, STRIDE):
            cell = state[WHERE + head]
            reach = 1 << cell
            if not (locked and cell & LOW == 1) and opened & FIRST_COLUMN:
                opened |= reach
                reach |= opened & FIRST_COLUMN
            home = reach & FIRST_COLUMN
            for card in range(head + 1, head + top):
                own = 1 << state[WHERE + card]
                targets = (reach << 1) & opened
                opened |= own if targets else 0
                reach = targets | own
                home = (home << 1) & reach
            homeless |= home == 0
        if not homeless or opened == before:
            return homeless
