"""Applies staff verdicts to results. One recount of the player's history serves many games."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from accounts.locking import locked_account
from accounts.models import Player
from events.models.feed import EventType
from events.models.inbox import NoticeType
from events.notices import notify
from events.recording import record_many
from games.models import Game
from games.modes import competitive_modes
from games.play.locks import locked_player
from games.play.suspects import SUSPECT
from moderation.log import StaffAction
from moderation.models import Case, ReportReason
from moderation.tables import refresh_tables
from ratings.writing import follow_verdict
from stats.figures.recount import Marks, Recount
from stats.figures.writing import replace_figures
from stats.models import Result
from stats.standing import Standing


class Verdict(StrEnum):
    VOIDED = auto()
    RESTORED = auto()
    """A voided result counts again."""
    CLEARED = auto()
    """A held win counts."""


def voidable(player_id: int) -> QuerySet[Result]:
    return Result.objects.filter(player=player_id, fair=True, voided_at=None)


def voided(player_id: int) -> QuerySet[Result]:
    return Result.objects.filter(player=player_id).exclude(voided_at=None)


def void(player_id: int, game_ids: Collection[UUID] | None, by: StaffAction) -> int:
    """Make these games (all, if None) count as losses in rankings. Return how many changed."""
    results = voidable(player_id)
    cases = Case.objects.filter(player=player_id).exclude(reason=ReportReason.NAME)
    if game_ids is not None:
        results = results.filter(game_id__in=game_ids)
    with _applying(player_id, results, Verdict.VOIDED) as (player, changed):
        settled = cases.filter(game_id__in=changed)
        if game_ids is None:
            settled |= cases.filter(outcome="")
        if settled.update(outcome="voided") or changed:
            _record(by, "void all" if game_ids is None else "void", player, changed)
    return len(changed)


def restore(player_id: int, game_ids: Collection[UUID] | None, by: StaffAction) -> int:
    """Undo the voiding of these games (all, if None), and return how many changed."""
    results = voided(player_id)
    if game_ids is not None:
        results = results.filter(game_id__in=game_ids)
    with _applying(player_id, results, Verdict.RESTORED) as (player, changed):
        if changed:
            cases = player.cases.filter(outcome="voided")
            # A case that names no voided game was closed by voiding them all.
            if voided(player_id).exists():
                cases = cases.filter(game_id__in=changed)
            cases.update(outcome="restored")
            _record(by, "restore all" if game_ids is None else "restore", player, changed)
    return len(changed)


def clear(case: Case, by: StaffAction) -> bool:
    """Close a case as unfounded and rank any win held for it. Return False if already closed."""
    suspected = [case.game_id] if case.game_id and case.reason == SUSPECT else []
    results = Result.objects.filter(player=case.player_id, game_id__in=suspected, held=True)
    with _applying(case.player_id, results, Verdict.CLEARED) as (player, _):
        if closed := Case.objects.filter(pk=case.pk, outcome="").update(outcome="cleared"):
            by.record("clear", player, str(case), case.game_id)
    return bool(closed)


def trust(player_id: int) -> None:
    """Rank the held wins of a simulated demo player, and delete all the player's cases."""
    with _applying(player_id, Result.objects.filter(player=player_id, held=True), Verdict.CLEARED):
        Case.objects.filter(player=player_id).delete()


@contextmanager
def _applying(
    player_id: int, results: QuerySet[Result], verdict: Verdict
) -> Iterator[tuple[Player, list[UUID]]]:
    """Apply a verdict. Before committing, yield the locked player and the changed games' ids."""
    voids = verdict is Verdict.VOIDED
    expected = frozenset(results.values_list("game_id", flat=True))
    if not expected:
        with locked_account(player_id) as player:
            if not results.exists():  # A game may have ended before the lock was taken.
                yield player, []
                return
    marks = Marks.of(player_id)
    struck = marks.struck | expected if voids else marks.struck - expected
    recount = Recount(player_id, marks._replace(struck=struck))
    with locked_player(player_id) as player:
        changed = dict(results.order_by("pk").values_list("game_id", "variant"))
        fair = list(results.filter(fair=True).values_list("game_id", flat=True))
        results.update(held=False, voided_at=timezone.now() if voids else None)
        _announce(player, verdict, changed)
        replace_figures(player, recount.figures(player))
        follow_verdict(player, changed.keys())
        refresh_tables(player)
        # Closing a cup locks it before its games. The same order here avoids a deadlock.
        games = Game.objects.filter(pk__in=fair)
        games.update(sanction=Standing.VOIDED if voids else "")
        games.filter(mode__in=competitive_modes()).update(ranked=not voids)
        yield player, list(changed)


def _announce(player: Player, verdict: Verdict, variants: dict[UUID, str]) -> None:
    """Record an event for each of these games, and give the player one notice for them all."""
    if not variants:
        return
    games = [{"game_id": str(game), "variant": variant} for game, variant in variants.items()]
    change = {"player_id": player.pk, "change": verdict}
    record_many(EventType.RESULT_CHANGED, [change | game for game in games])
    kind = NoticeType.RESULT_VOIDED if verdict is Verdict.VOIDED else NoticeType.RESULT_CLEARED
    about = games[0] if len(games) == 1 else {"game_id": None, "variant": None}
    notify(kind, player.pk, {"games": len(games), **about})


def _record(by: StaffAction, action: str, player: Player, changed: list[UUID]) -> None:
    if len(changed) == 1:
        by.record(action, player, game_id=changed[0])
    else:
        by.record(
            action, player, f"{len(changed)} games {' '.join(map(str, changed[:100]))}".strip()
        )
