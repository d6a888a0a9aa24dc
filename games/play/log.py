"""A game's log. Nothing else knows how it is stored: with a cell as an index into the board."""

from collections.abc import Sequence
from typing import Any

import orjson
from django.db import connection
from django.db.models import Max

from addiction.engine import VARIANTS, Cell
from core.database import on_postgresql
from core.paging import Keyset
from games.models import Action, Game
from games.play.state import Step
from games.refusals import NoSuchGame

APPEND = """
    INSERT INTO games_action
    SELECT logged.* FROM {game}, jsonb_populate_recordset(NULL::games_action, %s::jsonb) AS logged
"""
"""For PostgreSQL. It takes `as_jsonb` of the steps, and appends them if `game` has a row."""

_COLUMNS = ("game_id", *Step._fields)
_APPEND_ON_SQLITE = f"""
    INSERT INTO games_action ({", ".join(_COLUMNS)})
    SELECT {", ".join(f"json_extract(value, '$.{name}')" for name in _COLUMNS)} FROM json_each(%s)
"""


class LogIncomplete(NoSuchGame):
    """That game has just been deleted."""


def read_log(game: Game, seqs: range | None = None) -> list[Step]:
    """These actions, or all. Never past this version, whatever has been played since."""
    seqs = range(1, game.version + 1) if seqs is None else seqs
    seqs = range(max(seqs.start, 1), min(seqs.stop, game.version + 1))
    actions = Action.objects.filter(game=game.pk, seq__gte=seqs.start, seq__lt=seqs.stop)
    width = VARIANTS[game.variant].width

    def cell(index: int | None) -> Cell | None:
        return None if index is None else Cell(*divmod(index, width))

    steps = [
        Step(**row | {"source": cell(row["source"]), "target": cell(row["target"])})
        for row in actions.order_by("seq").values(*Step._fields)
    ]
    if len(steps) != len(seqs):
        raise LogIncomplete
    return steps


def last_logged(game: Game) -> int:
    """What the game's version should be."""
    return int(Action.objects.filter(game=game.pk).aggregate(last=Max("seq"))["last"] or 0)


class LogPages(Keyset[Step]):
    name = Action._meta.label
    keys = ("seq",)

    def __init__(self, game: Game) -> None:
        self.game = game

    def _beyond(self, key: Sequence[str] | None, forward: bool, count: int) -> list[Step]:
        seq = int(key[0]) if key else 0
        if forward:
            return read_log(self.game, range(seq + 1, seq + 1 + count))
        return read_log(self.game, range(seq - count, seq))[::-1]


def append_to_log(game: Game, steps: Sequence[Step]) -> None:
    """In one statement: row by row, SQLite's one write lock would be held for long."""
    if not steps:
        return
    with connection.cursor() as cursor:
        if on_postgresql():
            cursor.execute(APPEND.format(game="(SELECT) AS game"), [as_jsonb(game, steps)])
            return
        as_text = connection.ops.adapt_datetimefield_value
        rows = [row | {"at": as_text(row["at"])} for row in _rows(game, steps)]
        cursor.execute(_APPEND_ON_SQLITE, [orjson.dumps(rows).decode()])


def as_jsonb(game: Game, steps: Sequence[Step]) -> str:
    return orjson.dumps(_rows(game, steps)).decode()


def _rows(game: Game, steps: Sequence[Step]) -> list[dict[str, Any]]:
    width, game_id = VARIANTS[game.variant].width, game.id.hex

    def index(cell: Cell | None) -> int | None:
        return None if cell is None else cell.row * width + cell.col

    return [
        step._asdict()
        | {"game_id": game_id, "source": index(step.source), "target": index(step.target)}
        for step in steps
    ]
