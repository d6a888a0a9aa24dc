"""The kinds of game. A contest's package subclasses `Mode`, and calls `add_mode` at start-up."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from datetime import datetime
from typing import Any, cast

from django.db.models import QuerySet

from accounts.models import Player
from addiction.engine import Board
from games.deals.known import known_deal
from games.deals.seeds import random_deal, typed_deal
from games.deals.stock import winnable_deal
from games.models import Deal, Game
from games.requests import GameRequest


class DealWithdrawn(Exception):
    """The deal closed or changed while its game waited for a lock, so the start begins again."""


class Mode(ABC):
    name: str
    from_seed = True
    """Whether the first board follows from the seed."""
    takes_hints = True
    personal = True
    """Whether an ended game gets a result, and so counts in the player's personal figures."""
    competitive = False
    """Whether a game counts on the leaderboards, for which the server must deal and watch it."""
    is_contest = False
    """Whether players share its deals. Each has one attempt at a deal, which replaces no game."""
    reviewed_while_secret = False
    """Whether an ended game can be analysed and tried again while others still get its deal."""

    @property
    def judged(self) -> bool:
        """Return whether fair play's rules look at its wins."""
        return self.competitive or self.is_contest

    @property
    def has_own_table(self) -> bool:
        """Return whether its games count in a contest's own table, and on no leaderboard."""
        return self.is_contest and not self.competitive

    @abstractmethod
    def deal(self, request: GameRequest, player_id: int, now: datetime) -> Deal:
        """Return a new or a stored deal. This may search, so it runs outside any transaction."""

    def attempt(self, games: QuerySet[Game], request: GameRequest, now: datetime) -> Game | None:
        """Return the one of the player's games that the request gets in place of a new one."""
        return None

    def deadline(self, game: Game) -> datetime | None:
        """Return when the game expires even if it is being played."""
        return game.closes_at

    def after_start(self, player: Player, game: Game) -> None:  # noqa: B027
        """Run in the transaction that stores a new game, which a `DealWithdrawn` undoes."""

    def after_end(self, player: Player, game: Game) -> None:  # noqa: B027
        """Run in the transaction that ends a game, once its result is counted."""

    def shows_replay_to(self, game: Game, viewer_id: int) -> bool:
        """Return whether this viewer may see a replay that has a revealed seed but is private."""
        return False

    def public_deals(self, now: datetime) -> Iterable[Deal]:
        """Return the open deals that anyone can start. The solver takes no copy of these."""
        return ()

    def answer_fields(self, game: Game) -> dict[str, Any]:
        """Return the fields by which the API tells which contest a game is in."""
        return {}

    def result_fields(self, game: Game) -> dict[str, Any]:
        """Return the fields that put a game's result on its contest's leaderboards."""
        return {}


class Standard(Mode):
    """The server draws the seed, and keeps it secret until the game ends."""

    name = "standard"
    competitive = True

    def deal(self, request: GameRequest, player_id: int, now: datetime) -> Deal:
        if request.winnable:
            return winnable_deal(request.variant, request.difficulty, player_id)
        return random_deal(request.variant)


class Practice(Mode):
    """The player knows the seed."""

    name = "practice"

    def deal(self, request: GameRequest, player_id: int, now: datetime) -> Deal:
        return known_deal(request.variant, cast(str, request.seed), now)


class Custom(Mode):
    """The player gives the first board."""

    name = "custom"
    from_seed = False
    personal = False

    def deal(self, request: GameRequest, player_id: int, now: datetime) -> Deal:
        return typed_deal(cast(Board, request.board), request.seed)


class Retry(Custom):
    """The game begins in the middle of a replay."""

    name = "retry"
    # A deal whose seed is still secret can be tried again only if it could be analysed too.
    reviewed_while_secret = True

    def deal(self, request: GameRequest, player_id: int, now: datetime) -> Deal:
        deal = super().deal(request, player_id, now)
        deal.closes_at = request.secret_until
        return deal

    def deadline(self, game: Game) -> None:
        """The game's `closes_at` only keeps its seed secret."""


MODES: dict[str, Mode] = {mode.name: mode() for mode in (Standard, Practice, Custom, Retry)}


def add_mode(mode: Mode) -> None:
    MODES[mode.name] = mode


def may_review(game: Game, now: datetime) -> bool:
    """Return whether the coach may work on the game's deal, or must wait until the deal closes."""
    return MODES[game.mode].reviewed_while_secret or not game.seed_is_secret(now)


def mode_names() -> list[str]:
    return sorted(MODES)


def competitive_modes() -> list[str]:
    return [mode.name for mode in MODES.values() if mode.competitive]


def judged_modes() -> list[str]:
    return [mode.name for mode in MODES.values() if mode.judged]
