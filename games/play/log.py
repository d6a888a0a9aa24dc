"""Reads a game's log and appends to it. No other module knows how a log is stored."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from django.db import connection

from core.paging import Keyset
from games.models import Game, LogPart
from games.play.packing import Unreadable, pack, unpack
from games.play.state import Step
from games.refusals import NoSuchGame

logger = logging.getLogger("addiction")

PART_ACTIONS = 128
"""A new part keeps each row under 2 KB, above which PostgreSQL makes every append costly."""

APPEND = """
    INSERT INTO games_logpart (game_id, number, data) SELECT {row}
    ON CONFLICT (game_id, number) DO UPDATE
    SET data = CAST(games_logpart.data || excluded.data AS {bytes})
"""


class LogIncomplete(NoSuchGame):
    """That game has just been deleted."""


class Addition(NamedTuple):
    """The bytes of new steps, and the number of the part that takes them."""

    number: int
    data: bytes


def addition_of(steps: Sequence[Step], game: Game) -> Addition:
    """The game must be as it was before the steps, since their times count from its last one."""
    return Addition((steps[0].seq - 1) // PART_ACTIONS, pack(steps, game.acted_at, game.clock_ms))


def append_to_log(game: Game, addition: Addition) -> None:
    game_id = Game._meta.pk.get_db_prep_value(game.pk, connection)
    sql = APPEND.format(row="%s, %s, %s", bytes=connection.data_types["BinaryField"])
    with connection.cursor() as cursor:
        cursor.execute(sql, [game_id, *addition])


def read_log(game: Game, seqs: range | None = None) -> list[Step]:
    """Return these steps or all, but none past the game's version, whatever was played since."""
    steps = stored_steps(game)[: game.version]
    if len(steps) < game.version:
        raise LogIncomplete
    return steps if seqs is None else [step for step in steps if step.seq in seqs]


def stored_steps(game: Game) -> list[Step]:
    """Return every step that is stored for the game, or none if its log cannot be read."""
    parts = LogPart.objects.filter(game=game.pk).order_by("number")
    try:
        return unpack(b"".join(parts.values_list("data", flat=True)))
    except Unreadable as error:
        logger.error("Game %s: %s", game.pk, error)
        return []


class LogPages(Keyset[Step]):
    name = "games.Action"
    keys = ("seq",)

    def __init__(self, game: Game, after: int = 0) -> None:
        """The list leaves out the steps up to the version `after`."""
        self.game, self.after = game, after

    def _beyond(self, key: Sequence[str] | None, forward: bool, count: int) -> list[Step]:
        seq = int(key[0]) if key else self.after
        if forward:
            return read_log(self.game, range(seq + 1, seq + 1 + count))
        return read_log(self.game, range(max(seq - count, self.after + 1), seq))[::-1]
