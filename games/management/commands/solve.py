import json
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from addiction import engine, solver
from addiction.engine.reading import MAX_BOARD_TEXT
from games.notation import cell_json

MAX_SECONDS = 3600


class Command(BaseCommand):
    help = "Solves a typed board or a seed's first deal, without redeals."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", help="four rows of cards; default: standard input")
        parser.add_argument("--variant", help="default: classic, or mini for a board that narrow")
        parser.add_argument("--seed", help="solve this seed's deal instead of a file")
        parser.add_argument("--seconds", type=float, default=5, help="default: %(default)s")
        parser.add_argument("--json", action="store_true", help="print {verdict, moves}")

    def handle(self, *, seconds: float, **options: Any) -> None:
        if not 0 < seconds <= MAX_SECONDS:
            raise CommandError(f"--seconds must be above 0 and at most {MAX_SECONDS}.")
        try:
            board = _board(options["file"], options["seed"], options["variant"])
        except engine.InvalidInput as error:
            raise CommandError(error) from None
        solver.warm_up()
        solution = solver.solve(board, seconds)
        if options["json"]:
            moves = [{"card": move.card, "to": cell_json(move.target)} for move in solution.moves]
            self.stdout.write(json.dumps({"verdict": solution.verdict, "moves": moves}))
            return
        self.stdout.write(f"{board.variant.name}\n{board}\n\n{_verdict(solution, seconds)}")
        for number, move in enumerate(solution.moves, start=1):
            left = board[move.target._replace(col=move.target.col - 1)] if move.target.col else None
            place = f"after {left}" if left else "to start"
            self.stdout.write(f"{number:4}. {move.card} {place}  ({move.target})")
            board = board.after(move)


def _board(file: str | None, seed: str | None, variant_name: str | None) -> engine.Board:
    variant = None if variant_name is None else engine.read_variant(variant_name)
    if seed is None:
        return engine.read_board(_text(file), variant)
    if file:
        raise CommandError("Give a file or --seed, not both.")
    return engine.deal(variant or engine.CLASSIC, engine.read_seed(seed))


def _text(file: str | None) -> str:
    if file is None and sys.stdin.isatty():
        print("Type four rows of cards, with -- for a gap, then Ctrl-D.", file=sys.stderr)
    try:
        from_file = file not in (None, "-")
        with Path(str(file)).open("rb") if from_file else nullcontext(sys.stdin.buffer) as source:
            data = source.read(4 * MAX_BOARD_TEXT + 8)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    try:
        return data.decode(json.detect_encoding(data))  # tells UTF-8, 16 and 32 apart
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _verdict(solution: solver.Solution, seconds: float) -> str:
    return {
        solver.Verdict.WINNABLE: f"Winnable in {len(solution.moves)} moves.",
        solver.Verdict.UNWINNABLE: "Unwinnable without a redeal: the search was complete.",
        solver.Verdict.UNKNOWN: f"Unknown after {seconds:g} s. More --seconds may decide it.",
    }[solution.verdict]
