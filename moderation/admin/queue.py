from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import linebreaksbr, truncatechars
from django.urls import reverse

from api.admin import ReadOnly, ask_first
from moderation import verdicts
from moderation.admin import questions
from moderation.admin.desk import DeskAdmin, Subject, staff_action
from moderation.admin.links import player_link
from moderation.models import Case


class OpenFilter(admin.SimpleListFilter):
    title, parameter_name = "state", "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("closed", "Closed")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Case]) -> QuerySet[Case]:
        return queryset.exclude(outcome="") if self.value() else queryset.filter(outcome="")

    def choices(self, changelist: Any) -> Iterator[Any]:
        unfiltered, closed = super().choices(changelist)
        return iter([{**unfiltered, "display": "Open"}, closed])


@admin.register(Case)
class CaseAdmin(ReadOnly[Case], DeskAdmin[Case]):
    list_display = ("case", "who", "why", "by", "opened_at", "outcome")
    list_filter = (OpenFilter, "reason")
    list_select_related = ("player", "reporter")
    ordering = ("id",)
    allowed_lookups = ("state", "reason__exact")
    actions = ("clear",)
    fields = readonly_fields = ("opened_at", "outcome")

    def subject(self, row: Case) -> Subject:
        game = row.player.games.filter(pk=row.game_id).first() if row.game_id else None
        return Subject(row.player, game, row)

    def after_acting(self, request: HttpRequest, row: Case) -> str:
        if Case.objects.filter(pk=row.pk, outcome="").exists():
            return request.get_full_path()
        return reverse("admin:moderation_case_changelist")

    @admin.display(ordering="id")
    def case(self, case: Case) -> str:
        return f"{case.pk}: {case.get_reason_display()}"

    def who(self, case: Case) -> str:
        return player_link(case.player_id, case.player)

    def why(self, case: Case) -> str:
        return linebreaksbr(truncatechars(case.note, 300))

    def by(self, case: Case) -> str:
        if case.reporter_id:
            return player_link(case.reporter_id, case.reporter)
        return "a deleted player" if case.is_report else "the rules"

    @admin.action(description="Clear: nothing is wrong", permissions=["change"])
    def clear(self, request: HttpRequest, cases: QuerySet[Case]) -> HttpResponse | None:
        if page := ask_first(request, questions.clear_selected(cases.count())):
            return page
        cleared = 0
        for case in cases:
            with self.telling_refusals(request):
                cleared += verdicts.clear(case, staff_action(request))
        self.message_user(request, f"Cleared: {cleared}.")
        return None
