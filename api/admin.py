from typing import TypeVar

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest

Row = TypeVar("Row", bound=Model)


class GuardedAdmin(admin.ModelAdmin[Row]):
    """Django lets a list's URL filter on any column, which would spell out a seed or a hash."""

    allowed_lookups: tuple[str, ...] = ()
    show_full_result_count = False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in self.allowed_lookups

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
