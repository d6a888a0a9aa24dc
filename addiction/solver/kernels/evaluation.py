"""How promising a position looks."""

from addiction.solver.kernels.compiling import Array, inlined
from addiction.solver.kernels.layout import LOW, STRIDE, WHERE, run_length


@inlined
def evaluate(state: Array, top: int) -> float:
    score = 0.0
    for row in range(4):
        score += 2 * run_length(state, row)
        score += 4 * (0 < state[state[WHERE + STRIDE * row] - 1] & LOW != top)
        score += 4 * (state[STRIDE * row + top + 1] & LOW == top)
        for card in range(STRIDE * row + 1, STRIDE * row + top + 1):
            cell = state[WHERE + card]
            score += (state[cell - 1] == card - 1) - 0.3 * abs(int(cell & LOW) - int(card & LOW))
    return score
