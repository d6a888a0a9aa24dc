"""The SDK's rules agree with the engine, at every step of a simulated player's games."""

import json
import subprocess
from collections import Counter
from datetime import UTC, datetime
from itertools import count, islice
from random import Random

import pytest

from addiction import engine, solver
from games.notation import move_json
from games.play.state import Progress, advance
from games.requests import Intent
from games.views.variants import variant_json
from tests.harness.logs import ROOT
from tests.harness.tools import program

GAMES = 200
NOW = datetime(2026, 1, 1, tzinfo=UTC)
SEARCH_NODES = 20_000


class SimulatedGame:
    """Plays at random. One game in four follows the solver whenever it finds a round's win."""

    def __init__(self, variant, seed, seen):
        self.variant, self.seed, self.seen, self.random = variant, seed, seen, Random(seed)
        self.progress = Progress.start(engine.Position(engine.deal(variant, seed), seed), NOW)
        self.steps = [{"position": described(self.progress)}]

    @property
    def position(self):
        return self.progress.position

    def play(self):
        is_guided = self.random.random() < 1 / 4
        while not self.progress.end_reason:
            if is_guided and not self.position.trail:
                self.try_to_win()
            if not self.progress.end_reason:
                self.play_at_random()
        self.seen[self.progress.end_reason] += 1
        return {"variant": variant_json(self.variant), "seed": self.seed, "steps": self.steps}

    def try_to_win(self):
        for move in solver.solve(self.position.board, nodes=SEARCH_NODES).moves:
            self.make("move", move)

    def play_at_random(self):
        moves, draw = self.position.board.legal_moves, self.random.random()
        if draw < 0.003:
            self.make("abandon")
        elif self.position.redeals_left and (draw < 0.015 or not moves):
            self.make("redeal")
        elif self.position.trail and draw > 0.87:
            self.make("undo")
        else:
            self.make("move", self.random.choice(moves))

    def make(self, kind, move=None):
        if move and move.source.col == 0 and self.position.board.runs[move.source.row] > 1:
            self.seen["broken run"] += 1
        self.seen[kind] += 1
        intent = Intent(kind, move.card, move.source, move.target) if move else Intent(kind)
        self.progress, _ = advance(self.progress, intent, NOW)
        action = {"type": kind} | (move_json(move) if move else {})
        self.steps.append({"action": action, "position": described(self.progress)})
        if self.random.random() < 1 / 8:  # The SDK then goes on from this, as from an answer.
            self.steps[-1]["answer"] = {
                "board": self.position.board.rows,
                "moves": self.position.moves,
                "redeals_left": self.position.redeals_left,
                "undo_stack": [move_json(each) for each in self.position.last_moves(500)],
            }


def described(progress):
    position, board, ending = progress.position, progress.position.board, progress.end_reason
    legal = [] if ending else [move_json(move) for move in board.legal_moves]
    undo = None if ending else next(map(move_json, position.last_moves(1)), None)
    figures = board.runs, board.cards_placed, position.moves, position.redeals_left
    return board.rows, legal, undo, *figures, ending


@pytest.mark.parametrize("variant", engine.VARIANTS.values(), ids=engine.VARIANTS)
def test_the_sdk_agrees_with_the_engine_at_every_step(variant):
    seen = Counter()
    deals = (SimulatedGame(variant, f"game-{number}", seen) for number in count())
    playable = (game for game in deals if not game.position.is_lost)
    games = [game.play() for game in islice(playable, GAMES)]

    done = subprocess.run(
        [program("node"), ROOT / "tests/sdk/simulation/replay-games.js"],
        input="\n".join(map(json.dumps, games)),
        capture_output=True,
        text=True,
        check=False,
    )

    assert done.returncode == 0, done.stderr
    assert int(done.stdout) == sum(len(game["steps"]) for game in games)
    print(variant.name, done.stdout.strip(), "positions", dict(seen))
    assert all(seen[each] for each in ("solved", "stuck", "abandoned", "undo"))
    assert bool(seen["redeal"]) == bool(variant.redeals)
    assert bool(seen["broken run"]) != variant.locked_runs
