import re
from typing import NamedTuple, TypeVar

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

Row = TypeVar("Row", bound=Model)


def id_in(term: str) -> int | None:
    """The number in `12`, `#12` or `guest 12`, as a list shows a player."""
    match = re.fullmatch(r"(?i)(?:(?:guest|player)\s+)?#?(\d{1,18})", term)
    return int(match[1]) if match else None


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class Question(NamedTuple):
    title: str
    effect: str
    undoing: str


def ask_first(request: HttpRequest, question: Question) -> HttpResponse | None:
    """Return a page that asks, or None if it was answered. Its "yes" posts the same form again."""
    if request.POST.get("confirmed"):
        return None
    sent = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken"
    ]
    context = {"title": question.title, "question": question, "sent": sent}
    return TemplateResponse(request, "api/confirm.html", admin.site.each_context(request) | context)


class GuardedAdmin(admin.ModelAdmin[Row]):
    """Django lets a list's URL filter on any column, which would spell out a seed or a hash."""

    allowed_lookups: tuple[str, ...] = ()
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in self.allowed_lookups

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


class ReadOnly(GuardedAdmin[Row]):
    """The permission to change such rows is only for the list's actions."""

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False
