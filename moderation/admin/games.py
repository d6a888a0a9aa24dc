from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, timedelta
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import ValidationError
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.html import format_html, format_html_join

from accounts.models import Player
from accounts.usernames import folded
from addiction.engine import VARIANTS
from api.admin import ReadOnly, ask_first, id_in
from games.models import Game
from games.modes import competitive_modes, mode_names
from games.play.log import read_log
from games.play.suspects import SUSPECT
from moderation import verdicts
from moderation.admin import questions
from moderation.admin.desk import DeskAdmin, Subject, staff_action
from moderation.admin.evidence import ranked_time, standing_of
from moderation.admin.links import player_link


class _Filter(admin.SimpleListFilter):
    """A filter with fixed choices. Django's own would read every game to find them."""

    def conditions(self) -> dict[str, Q]:
        raise NotImplementedError

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, name.capitalize()) for name in self.conditions()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        return queryset.filter(self.conditions().get(self.value() or "", Q()))


class VariantFilter(_Filter):
    title = parameter_name = "variant"

    def conditions(self) -> dict[str, Q]:
        return {name: Q(variant=name) for name in VARIANTS}


class ModeFilter(_Filter):
    title, parameter_name = "mode", "mode__exact"

    def conditions(self) -> dict[str, Q]:
        return {name: Q(mode=name) for name in mode_names()}


class StandingFilter(_Filter):
    title = parameter_name = "standing"

    def conditions(self) -> dict[str, Q]:
        modes = Q(mode__in=competitive_modes())
        easy = modes & Q(difficulty="easy", contest=None)
        competitive = modes & ~easy
        own = competitive & Q(merged=False, ranked=False)
        return {
            "ranked": Q(ranked=True),
            "held": Q(sanction="held"),
            "voided": Q(sanction="voided"),
            "too fast": own & Q(hints=0, sanction=""),
            "hint": own & Q(hints__gt=0),
            "merged": competitive & Q(merged=True),
            "easy": easy,
            "mode": ~modes,
        }


class TimeFilter(_Filter):
    title = parameter_name = "time"

    def conditions(self) -> dict[str, Q]:
        return {
            f"under {seconds} s": Q(
                acted_at__lt=F("started_at") + timedelta(seconds=seconds), end_reason__isnull=False
            )
            for seconds in (10, 30, 60, 180)
        }


class StartFilter(admin.DateFieldListFilter):
    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game] | None:
        """Refuse a time that is out of range in UTC. Django lets it through, and SQLite fails."""
        for name in self.expected_parameters():
            for typed in request.GET.getlist(name or ""):
                try:
                    forms.DateTimeField().clean(typed).astimezone(UTC)
                except (ValidationError, OverflowError) as error:
                    raise IncorrectLookupParameters(error) from None
        return super().queryset(request, queryset)


@admin.register(Game)
class GameAdmin(ReadOnly[Game], DeskAdmin[Game]):
    """A game changes only through play."""

    list_display = (
        *("started_at", "who", "variant", "mode", "status"),
        *("time", "moves", "undos", "standing"),
    )
    list_filter = (
        *(StandingFilter, VariantFilter, TimeFilter, ("started_at", StartFilter)),
        *(ModeFilter, "status"),
    )
    list_select_related = ()
    ordering = ("-started_at",)
    search_fields = ("id", "player__username_key")
    search_help_text = "A game's id, a player's id, or a whole username."
    allowed_lookups = (
        *("standing", "variant", "time", "started_at__gte", "started_at__lt"),
        *("mode__exact", "status__exact", "player__id__exact"),
    )
    actions = ("void", "restore")
    fields = readonly_fields = (
        *("player", "variant", "mode", "contest", "status", "end_reason", "standing"),
        *("moves", "undos", "hints", "peak", "clock_ms", "started_at", "ended_at"),
        *("revealed_seed", "action_log"),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        """Fetch players afterwards. A join would fetch one for every game before sorting."""
        return super().get_queryset(request).prefetch_related("player")

    def subject(self, row: Game) -> Subject:
        return Subject(
            row.player, row, row.player.cases.filter(game_id=row.id, reason=SUSPECT).first()
        )

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        try:
            return queryset.filter(pk=UUID(term)), False
        except ValueError:
            players = Player.objects.filter(Q(username_key=folded(term)) | Q(pk=id_in(term)))
            return queryset.filter(player__in=list(players)), False

    @admin.display(description="Player")
    def who(self, game: Game) -> str:
        return player_link(game.player_id, game.player)

    @admin.display(ordering=F("acted_at") - F("started_at"))
    def time(self, game: Game) -> str:
        return ranked_time(game)

    def standing(self, game: Game) -> str:
        return standing_of(game)

    @admin.display(description="Seed")
    def revealed_seed(self, game: Game) -> str:
        return game.revealed_seed(timezone.now()) or "still secret"

    def action_log(self, game: Game) -> str:
        rows = (
            (
                action.seq,
                action.type,
                "" if action.target is None else f"{action.card} to {action.target}",
                action.elapsed_ms,
                action.at.isoformat(" ", "milliseconds"),
            )
            for action in read_log(game)
        )
        return format_html(
            "<table><tr><th>#<th>Action<th>Move<th>Play clock (ms)<th>Received{}</table>",
            format_html_join("", "<tr><td>{}<td>{}<td>{}<td>{}<td>{}", rows),
        )

    @admin.action(description="Void: cancel the result", permissions=["change"])
    def void(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        if page := ask_first(request, questions.void_selected(games.count())):
            return page
        self._rule(request, games, verdicts.void, "Voided", "ranked, held, rated or a cup's")
        return None

    @admin.action(description="Restore a voided result", permissions=["change"])
    def restore(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        self._rule(request, games, verdicts.restore, "Restored", "voided")

    def _rule(
        self,
        request: HttpRequest,
        games: QuerySet[Game],
        verdict: Callable[..., int],
        done: str,
        fit: str,
    ) -> None:
        by_player, changed = defaultdict(list), 0
        for player_id, game_id in (chosen := games.values_list("player", "id")):
            by_player[player_id].append(game_id)
        for player_id, game_ids in by_player.items():
            with self.telling_refusals(request):
                changed += verdict(player_id, game_ids, staff_action(request))
        self.message_user(request, f"{done}: {changed}.")
        if skipped := len(chosen) - changed:
            warning = f"Skipped: {skipped}. This is only for games that are {fit}."
            self.message_user(request, warning, messages.WARNING)
