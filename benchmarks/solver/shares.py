"""Prints how many deals can be won without a redeal: `python -m benchmarks.solver.shares`.

It reads no clock, so a busy machine gives the same figures.
"""

from argparse import ArgumentParser
from collections import Counter

from addiction.engine import CLASSIC, MONTANA, Variant, deal
from addiction.solver import Verdict, solve
from benchmarks.solver.measures import seeds, share
from benchmarks.tables import print_table


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.solver.shares", description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="default: %(default)s")
    parser.add_argument("--nodes", type=int, default=1_000_000, help="default: %(default)s")
    options = parser.parse_args()
    rows = (_row(variant, options.deals, options.nodes) for variant in (CLASSIC, MONTANA))
    print_table(f"Deals within {options.nodes:,} nodes", ("variant", *Verdict), rows)


def _row(variant: Variant, deals: int, nodes: int) -> list[str]:
    boards = (deal(variant, seed) for seed in seeds(deals, variant.name))
    tally = Counter(solve(board, nodes=nodes).verdict for board in boards)
    return [f"`{variant.name}`", *(share(tally[verdict], deals) for verdict in Verdict)]


if __name__ == "__main__":
    main()
