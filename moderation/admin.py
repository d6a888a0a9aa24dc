from uuid import UUID

from django.contrib import admin, messages
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html, format_html_join

from accounts.usernames import folded
from api.admin import GuardedAdmin
from games.models import Game
from games.play.log import read_log
from moderation.sanctions import set_voided
from stats.models import Result


@admin.register(Game)
class GameAdmin(GuardedAdmin[Game]):
    """Read-only: a game changes through play, and staff can only void its result."""

    list_display = ("id", "player", "variant", "mode", "status", "moves", "ranked", "voided")
    list_filter = ("mode", "status")
    list_select_related = ("player",)
    ordering = ("-started_at",)
    search_fields = ("id", "player__username_key")
    search_help_text = "A game's id or a whole username."
    allowed_lookups = ("mode__exact", "status__exact", "player__id__exact")
    actions = ("void", "restore")
    fields = readonly_fields = (
        *("player", "variant", "mode", "daily_date", "status", "end_reason", "ranked", "voided"),
        *("merged", "moves", "undos", "hints", "peak", "clock_ms", "started_at", "ended_at"),
        *("revealed_seed", "last_board", "action_log"),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        voided = Result.objects.filter(game_id=OuterRef("pk"), voided_at__isnull=False)
        return super().get_queryset(request).annotate(is_voided=Exists(voided))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        try:
            return queryset.filter(pk=UUID(term)), False
        except ValueError:
            return queryset.filter(player__username_key=folded(term)), False

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return obj is None and super().has_change_permission(request)  # for the actions only

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False

    @admin.display(boolean=True)
    def voided(self, game: Game) -> bool:
        return bool(getattr(game, "is_voided", False))

    @admin.display(description="Seed")
    def revealed_seed(self, game: Game) -> str:
        return game.revealed_seed(timezone.now()) or "still secret"

    def last_board(self, game: Game) -> str:
        return format_html("<pre>{}</pre>", game.board)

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

    @admin.action(description="Void: count as a ranked loss", permissions=["change"])
    def void(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        self._set_voided(request, games, True, "Voided")

    @admin.action(description="Restore a voided result", permissions=["change"])
    def restore(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        self._set_voided(request, games, False, "Restored")

    def _set_voided(
        self, request: HttpRequest, games: QuerySet[Game], voided: bool, note: str
    ) -> None:
        done = [game for game in games if set_voided(game, voided)]
        for game in done:
            self.log_change(request, game, note)
        self.message_user(request, f"{note}: {len(done)}.")
        if skipped := len(games) - len(done):
            warning = f"Skipped: {skipped}. Active, practice, custom and merged games have no rank."
            self.message_user(request, warning, messages.WARNING)
