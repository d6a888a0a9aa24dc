"""A daily's ranking in brief. Its numbers are read at one moment, so they agree with each other."""

from datetime import date
from typing import NamedTuple

from addiction.engine import Variant
from core.database import snapshot
from stats.leaderboards.histogram import spread
from stats.leaderboards.metrics import DAILY_CARDS, DAILY_PACKING
from stats.leaderboards.pages import awaits_staff, rank_if_listed
from stats.models import Entry


class Ranking(NamedTuple):
    players_by_cards: dict[int, int]
    """How many listed players placed each number of cards, the most cards first."""
    wins: int
    rank: int | None
    """The rank that the player has, or would have if they were listed."""
    is_listed: bool
    provisional: bool

    @property
    def total(self) -> int:
        return sum(self.players_by_cards.values())


def daily_ranking(variant: Variant, day: date, player_id: int | None) -> Ranking:
    board = DAILY_CARDS.board(variant.name, day.isoformat())
    with snapshot():
        counts = spread(board, DAILY_PACKING.time_bits)
        rank = rank_if_listed(player_id, variant.name, day) if player_id else None
        is_listed = bool(rank) and Entry.objects.filter(board=board, player=player_id).exists()
        provisional = awaits_staff(variant.name, day)
    by_cards = {DAILY_PACKING.cards(score): players for score, players in counts.items()}
    return Ranking(by_cards, by_cards.get(len(variant.cards), 0), rank, is_listed, provisional)
