from django.contrib import admin
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest

from accounts.models import Player
from api.admin import ReadOnly
from moderation.admin.links import game_link, player_link
from moderation.models import Act


@admin.register(Act)
class ActAdmin(ReadOnly[Act]):
    list_display = ("at", "staff_name", "action", "player", "game", "reason", "summary")
    list_filter = ("action", "staff_name")
    search_fields = ("=player_id", "reason")
    search_help_text = "A player's id, or words of a reason."
    allowed_lookups = ("action", "staff_name", "action__exact", "staff_name__exact")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Act]:
        name = Player.objects.filter(pk=OuterRef("player_id")).values("username")
        return super().get_queryset(request).annotate(name=Subquery(name))

    def player(self, act: Act) -> str:
        return player_link(act.player_id, getattr(act, "name", None) or f"player {act.player_id}")

    def game(self, act: Act) -> str:
        return game_link(act.game_id)

    @admin.display(description="Detail")
    def summary(self, act: Act) -> str:
        return act.detail[:80]
