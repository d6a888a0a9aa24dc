"""The suspensions of deleted accounts, which staff can lift."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from accounts.held_suspensions import held_suspensions
from accounts.models import HeldSuspension
from api.admin import ReadOnly, ask_first
from moderation.admin import questions
from moderation.admin.desk import ReasonForm, staff_action
from moderation.sanctions import lift_held_suspensions


@admin.register(HeldSuspension)
class HeldSuspensionAdmin(ReadOnly[HeldSuspension]):
    """Anyone who may suspend players may use this page."""

    list_display = fields = ("player_id", "reason", "until")
    search_fields = ("=player_id", "reason")
    search_help_text = "The deleted player's id, or words of the reason."
    actions = ("lift",)
    action_form = ReasonForm

    def get_queryset(self, request: HttpRequest) -> QuerySet[HeldSuspension]:
        return held_suspensions()

    def has_view_permission(self, request: HttpRequest, obj: HeldSuspension | None = None) -> bool:
        return request.user.has_perm("accounts.change_player")

    @admin.action(description="Lift the suspension", permissions=["view"])
    def lift(self, request: HttpRequest, selected: QuerySet[HeldSuspension]) -> HttpResponse | None:
        player_ids = set(selected.values_list("player_id", flat=True))
        if page := ask_first(request, questions.lift_held(len(player_ids))):
            return page
        lift_held_suspensions(player_ids, staff_action(request))
        self.message_user(request, f"Lifted: {len(player_ids)}.")
        return None
