from argparse import ArgumentParser

from benchmarks.fair_play import copies, suspects

parser = ArgumentParser(description="Fair play, on simulated players. It needs no server.")
parser.add_argument("--games", type=int, default=400, help="for each player and variant")
parser.add_argument("--only", choices=["suspects", "copies"])
asked = parser.parse_args()
if asked.only != "copies":
    suspects.measure(asked.games)
if asked.only != "suspects":
    copies.measure(asked.games)
