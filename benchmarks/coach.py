"""Prints how often a lost game's first analysis is complete: `python -m benchmarks.coach`.

The searches are those of `GET games/{id}/analysis/`. Their limit is in seconds, so a busy machine
completes fewer. The last column shows how much of a core they got.
"""

import os
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean, median
from time import perf_counter, process_time

import django
from tqdm import tqdm

from addiction.engine import CLASSIC, MONTANA, VARIANTS, Board, Move, Variant
from addiction.solver import warm_up
from benchmarks.solver.measures import share
from benchmarks.tables import print_table
from tests.harness.strategies import one_move_ahead, play_game

Rounds = list[tuple[Board, list[Move]]]
"""Each round's first board and its moves."""

HEAD = "variant", "complete", "rounds complete", "median ms", "mean ms", "longest ms", "of a core"


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.coach", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="default: %(default)s")
    parser.add_argument("--variant", choices=VARIANTS, help="default: classic and montana")
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    warm_up()
    variants = [VARIANTS[options.variant]] if options.variant else [CLASSIC, MONTANA]
    rows = (_row(variant, options.games) for variant in variants)
    print_table("The first analysis of games that a simulated player lost", HEAD, rows)


def lost_games(variant: Variant) -> Iterator[Rounds]:
    """Yield the games that the simulated player loses, with every redeal, from seed 1 upwards."""
    rounds: Rounds = []

    def recorded(board: Board, redeals_left: int) -> list[Move]:
        rounds.append((board, one_move_ahead(board, redeals_left)))
        return rounds[-1][1]

    for seed in count(1):
        if play_game(variant, str(seed), recorded).is_lost:
            yield [*rounds]
        rounds.clear()


def complete_rounds(game: Rounds) -> list[bool]:
    """Analyse the game once, and return whether each round is fully explained."""
    from games.coach.analysis import search_further
    from games.history.replay import Round

    played = [Round(board, list(enumerate(moves, 1))) for board, moves in game]
    return [
        each["outlook"] == "unwinnable"
        or each["losing_move"] is not None
        or each["winnable_moves"] == len(each["seqs"])
        for each in search_further(played, [])
    ]


def _row(variant: Variant, games: int) -> list[object]:
    results, times, cpu = [], [], 0.0
    for game in tqdm(islice(lost_games(variant), games), variant.name, games, leave=False):
        began, cpu_began = perf_counter(), process_time()
        results.append(complete_rounds(game))
        times.append(1000 * (perf_counter() - began))
        cpu += 1000 * (process_time() - cpu_began)
    return [
        f"`{variant.name}`",
        share(sum(map(all, results)), games),
        f"{sum(map(sum, results))} of {sum(map(len, results))}",
        median(times),
        fmean(times),
        max(times),
        f"{cpu / sum(times):.0%}",
    ]


if __name__ == "__main__":
    main()
