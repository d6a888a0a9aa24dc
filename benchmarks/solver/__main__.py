"""Prints the solver's figures as a Markdown table: `python -m benchmarks.solver`."""

from argparse import ArgumentParser
from itertools import chain

from addiction.engine import CLASSIC, MINI, MONTANA
from addiction.solver import warm_up
from benchmarks.solver.measures import deals, games, hint_memory, warming_up
from benchmarks.tables import print_table


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.solver", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="use a twentieth of the seeds")
    scale = 20 if parser.parse_args().quick else 1
    warm_up()
    rows = chain(
        games(CLASSIC, 500 // scale),
        games(MONTANA, 100 // scale),
        deals(CLASSIC, 500 // scale),
        deals(MONTANA, 300 // scale),
        deals(MINI, 5000 // scale),
        hint_memory(40 // scale),
        warming_up(),
    )
    print_table("The solver on one core", ("measure", "result"), rows)


if __name__ == "__main__":
    main()
