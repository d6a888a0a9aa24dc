"""Makes docs/vectors.json from the recorded games. `scripts/generate` calls `publish`."""

import json
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from addiction import engine
from core.refusals import Refusal
from games.deals.seeds import seeded_deal
from games.notation import move_json
from games.play.act import apply
from games.play.start import new_game
from games.play.state import Progress
from games.play.storage import set_progress
from games.requests import GameRequest, Intent
from games.views.shapes import game_json
from games.views.variants import variant_json
from tests.vectors import GAMES, actions

FILE = Path(__file__).parents[2] / "docs" / "vectors.json"
NOW = datetime(2026, 1, 1, tzinfo=UTC)

ABOUT = {
    "file": "Test vectors for the rules and shuffle of Addiction Solitaire. See rules.md.",
    "notation": "As in the API: a card is rank and suit, a gap is null, and cells count from 0.",
    "variants": "The results of GET variants/.",
    "sort_keys": "A card's text, and its SHA-256 in hex. A shuffle sorts by that, lowest first.",
    "deals": "The first board of a seed, its legal moves in order, and the seed's SHA-256.",
    "redeals": "The board before and after a seed's redeal. The first redeal has round 1.",
    "games": (
        "Deal the seed and take the steps in order. Apply a step's actions, and compare with its"
        " game. A step that has refused instead must fail with that code, and change nothing."
    ),
}
STATE = (
    *("status", "end_reason", "board", "runs", "legal_moves", "undo_stack"),
    *("moves", "undos", "redeals_left"),
)
UNDO, REDEAL, ABANDON = ({"type": name} for name in ("undo", "redeal", "abandon"))
NO_FIRST_MOVE = ("mini", "108")
WRONG_GAPS = [("3C", (0, 1)), ("2D", (0, 1)), ("2C", (0, 2)), ("AH", (0, 1)), ("7C", (0, 1))]
"""A wrong rank, a wrong suit, a cell that is taken, a row's first card, and a card not in play."""


def move(card, row=None, col=None):
    return {"type": "move", "card": card} | (
        {} if row is None else {"to": {"row": row, "col": col}}
    )


def scripts():
    """Yield each game's name, variant and seed, and the actions of each of its steps."""
    for variant, seed in ("classic", "5"), ("mini", "4"), ("montana", "4"):
        *start, last = actions(variant, seed)
        yield "a win", variant, seed, [start[:2], [UNDO], start[1:], [last], [UNDO]]
    for variant, seed in ("classic", "2"), ("mini", "2"), ("montana", "2"):
        yield "getting stuck", variant, seed, [actions(variant, seed), [UNDO]]
    for variant in "classic", "montana":
        twos = move("2H"), move("3H", 0, 0), move("2H", 0, 0), move("2H", 1, 0), UNDO
        steps = [[UNDO], [REDEAL], *([each] for each in twos), [REDEAL], [UNDO], [REDEAL], [REDEAL]]
        yield "redeals, and a 2 in column 0", variant, "1", [*steps, [ABANDON]]
    gaps = [move(card, *gap) for card, gap in WRONG_GAPS]
    yield "moves that do not fit", "mini", "23", [[each] for each in (*gaps, REDEAL, ABANDON)]
    no_move = [actions("classic", "1")[:5], [move("2C", 0, 11)], [move("2C", 0, 12)], [UNDO]]
    yield "no move, but a redeal left", "classic", "1", no_move


def played(name, variant, seed, script):
    deal = seeded_deal(engine.VARIANTS[variant], seed)
    game = new_game(
        1, deal, GameRequest("practice", engine.VARIANTS[variant], seed=seed), None, NOW
    )
    progress, steps = Progress.start(deal.position, NOW), []
    for step in script:
        intents = [
            Intent(
                each["type"], each.get("card"), None, each.get("to") and engine.Cell(**each["to"])
            )
            for each in step
        ]
        try:
            progress, _ = apply(progress, intents, NOW)
        except Refusal as refusal:
            steps.append({"actions": step, "refused": refusal.code})
        else:
            set_progress(game, progress)
            answer = game_json(game, NOW)
            steps.append({"actions": step, "game": {field: answer[field] for field in STATE}})
    return {"name": name, "variant": variant, "seed": seed, "steps": steps}


def sort_key(variant, seed, number, card):
    text = f"{engine.SHUFFLE_VERSION}:{variant}:{seed}:{number}:{card}"
    parts = {"variant": variant, "seed": seed, "round": number, "card": card}
    return parts | {"text": text, "sha256": sha256(text.encode()).hexdigest()}


def dealt(variant, seed):
    board = engine.deal(engine.VARIANTS[variant], seed)
    return {
        "variant": variant,
        "seed": seed,
        "seed_hash": engine.seed_hash(seed),
        "board": board.rows,
        "legal_moves": [move_json(each) for each in board.legal_moves],
    }


def redealt(game, number):
    before, after = game["rounds"][number - 1]["end"], game["rounds"][number]["start"]
    variant = engine.VARIANTS[game["variant"]]
    return {
        "variant": variant.name,
        "seed": game["seed"],
        "round": number,
        "before": engine.Board.from_text(variant, " ".join(before)).rows,
        "after": engine.Board.from_text(variant, " ".join(after)).rows,
    }


def redealt_with_a_full_row():
    """A row that is complete keeps its gap, and takes no card."""
    variant, seed = engine.CLASSIC, "1"
    clubs = [rank + "C" for rank in variant.ranks]
    others = [card for card in engine.deal(variant, seed).cells if card not in clubs]
    others.remove(None)
    before = engine.Board(variant, (*clubs, None, *others))
    after = engine.redeal(before, seed, 1)
    case = {"variant": variant.name, "seed": seed, "round": 1}
    return case | {"before": before.rows, "after": after.rows}


def vectors():
    # The longest seed needs a second block of SHA-256.
    seeds = [(name, seed) for name in engine.VARIANTS for seed in ("1", "hello-world", "a_9-" * 16)]
    return {
        "about": ABOUT,
        "shuffle_version": engine.SHUFFLE_VERSION,
        "variants": [variant_json(variant) for variant in engine.VARIANTS.values()],
        "sort_keys": [
            sort_key(name, seed, number, "6H")
            for name, seed in seeds
            for number in sorted({0, engine.VARIANTS[name].redeals})
        ],
        "deals": [dealt(*each) for each in (*seeds, NO_FIRST_MOVE)],
        "redeals": [
            *(
                redealt(game, number)
                for game in GAMES
                if game["seed"] in ("3", "hello-world")
                for number in range(1, len(game["rounds"]))
            ),
            redealt_with_a_full_row(),
        ],
        "games": [played(*each) for each in scripts()],
    }


def written(value, indent=""):
    """Return JSON with a line for each case or step, which is short and easy to compare."""
    inner = indent + " "
    if isinstance(value, list):
        lines = [inner + written(each, inner) for each in value]
        return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    if isinstance(value, dict) and (value is ABOUT or "about" in value or "steps" in value):
        lines = [f'{inner}"{name}":{written(each, inner)}' for name, each in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    return json.dumps(value, separators=(",", ":"))


def text():
    return written(vectors()) + "\n"


def publish():
    FILE.write_text(text())
