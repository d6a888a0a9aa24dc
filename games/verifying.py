"""Checks everything that is derived against the deals and logs it derives from."""

from collections.abc import Iterator
from typing import NamedTuple

from accounts.locking import PlayerGone, locked_player
from accounts.models import Player
from addiction.engine import VARIANTS, RuleError, deal
from api.paging import Pager
from api.problems import Problem
from games.ending import result_of
from games.models import Game
from games.replaying import replayed
from games.vocabulary import COMPETITIVE, GIVEN_UP, EndReason, Mode
from stats import histogram
from stats.actions import rebuild_figures, recounted_figures
from stats.listing import entries_for, places
from stats.models import Figures, Result

_FROM_DEAL = ("variant", "seed", "shuffle_version", "winnable", "daily_date")
# Not the deadlines, which follow a setting that may have changed.
_FROM_LOG = (
    *("board", "round", "moves", "trail", "acted_at", "peak", "version", "undos", "paused"),
    *("clock_ms", "end_reason", "status"),
)
_FROM_GAME = (
    *("variant", "ended_at", "won", "abandoned", "moves", "peak", "play_ms", "wall_ms"),
    *("competitive", "daily_date", "fair"),
)


class Difference(NamedTuple):
    text: str
    repairable: bool = True


class BrokenGame(Exception):
    """The deal or the log itself is wrong, so there is nothing to repair from."""


def verify_player(player_id: int, *, repair: bool) -> list[Difference]:
    """Under the player's locks, so it can run beside a live service."""
    try:
        with locked_player(player_id) as player:
            results = {result.game_id: result for result in player.results.all()}
            games = player.games.select_related("deal").select_for_update(no_key=True, of=["self"])
            differences = [
                difference
                for game in Pager(games, ("started_at", "id")).everything()
                for difference in _verify_game(game, results.pop(game.id, None), repair)
            ]
            for result in results.values():
                differences.append(Difference(f"game {result.game_id}: only its result exists"))
                if repair:
                    result.delete()
            return [*differences, *_verify_figures(player, repair)]
    except PlayerGone:
        return []


def verify_boards(*, repair: bool) -> Iterator[Difference]:
    for board, correction in histogram.corrections():
        yield Difference(f"board {board}: its rank counts differ from its entries")
        if repair:
            histogram.add_to_buckets(correction)


def _verify_game(game: Game, result: Result | None, repair: bool) -> Iterator[Difference]:
    names = (*_FROM_DEAL, *_FROM_LOG, "ranked")
    stored = _values(game, names)
    try:
        _rederive(game, result)
    except BrokenGame as error:
        yield Difference(f"game {game}: {error}", repairable=False)
        return
    if wrong := _differing(stored, _values(game, names)):
        yield Difference(f"game {game}: the log gives another {wrong}")
        if repair:
            game.save()
    if fault := _result_fault(game, result, repair):
        yield Difference(f"game {game}: {fault}")


def _rederive(game: Game, result: Result | None) -> None:
    first = game.deal
    if game.mode != Mode.CUSTOM and first.board != str(deal(VARIANTS[first.variant], first.seed)):
        raise BrokenGame("its first board is not what its seed deals")
    log = list(game.actions.order_by("seq"))
    if [action.seq for action in log] != list(range(1, max(len(log), game.version) + 1)):
        raise BrokenGame("actions are missing from its log")
    try:
        *_, progress = replayed(game, log)
    except (RuleError, Problem, IndexError) as error:
        raise BrokenGame(f"its log breaks the rules: {error}") from None
    if progress.end_reason == EndReason.ABANDONED and game.end_reason in GIVEN_UP:
        progress = progress._replace(end_reason=game.end_reason)  # the log has one word for all
    for name in _FROM_DEAL:
        setattr(game, name, getattr(first, name))
    game.adopt(progress)
    judged = result.counts if result else game.ranked or not game.end_reason
    game.ranked = _may_rank(game) and judged


def _result_fault(game: Game, stored: Result | None, repair: bool) -> str | None:
    if not game.end_reason or game.mode == Mode.CUSTOM:
        if stored and repair:
            stored.delete()
        return "it should have no result" if stored else None
    expected, fault = result_of(game), "its result is missing"
    if stored:
        # The speed floor is judged once and staff void by hand, so neither can be derived.
        expected.pk, expected.voided_at = stored.pk, stored.voided_at
        expected.fair = stored.fair and _may_rank(game)
        wrong = _differing(_values(stored, _FROM_GAME), _values(expected, _FROM_GAME))
        if not wrong:
            return None
        fault = f"its result has the wrong {wrong}"
    if repair:
        expected.save()
    return fault


def _verify_figures(player: Player, repair: bool) -> list[Difference]:
    def by_scope(rows: list[Figures]) -> dict[str, object]:
        return {str(row): row.totals for row in rows}

    expected, faults = recounted_figures(player), []
    if wrong := _differing(by_scope(list(player.figures.all())), by_scope(expected)):
        faults.append(f"a recount gives other figures for {wrong}")
    if places(player.entries.all()) != places(entries_for(player, expected)):
        faults.append("a recount gives other board entries")
    if faults and repair:
        rebuild_figures(player)
    return [Difference(f"player {player.pk}: {fault}") for fault in faults]


def _may_rank(game: Game) -> bool:
    return game.mode in COMPETITIVE and not game.hints


def _values(row: Game | Result, names: tuple[str, ...]) -> dict[str, object]:
    return {name: getattr(row, name) for name in names}


def _differing(stored: dict[str, object], expected: dict[str, object]) -> str:
    return ", ".join(name for name in stored | expected if stored.get(name) != expected.get(name))
