"""Pages of a list, as a request asks for them and an answer links them."""

from typing import Any
from urllib.parse import urlencode

from django.utils.encoding import escape_uri_path
from rest_framework import serializers
from rest_framework.request import Request

from api.addresses import absolute_url
from api.inputs import Input
from api.rendering import Json
from core.paging import Page

USUAL_PAGE = 50


class PageQuery(Input):
    limit = serializers.IntegerField(
        min_value=1, default=USUAL_PAGE, help_text="At most 200 are given."
    )
    cursor = serializers.CharField(
        required=False, max_length=500, help_text="Taken from `next` or `previous`."
    )

    def validate(self, attrs: Any) -> Any:
        return attrs | {"limit": min(attrs["limit"], 200)}


def page_json(request: Request, page: Page[Any], results: list[Json], **pinned: str) -> Json:
    """`pinned` replaces parameters in the links to other pages; an empty one is left out."""

    def link(cursor: str | None) -> str | None:
        if cursor is None:
            return None
        parameters = request.query_params.dict() | pinned | {"cursor": cursor}
        query = urlencode({name: text for name, text in parameters.items() if text})
        return absolute_url(request, f"{escape_uri_path(request.path)}?{query}")

    return {"results": results, "next": link(page.next), "previous": link(page.previous)}


def only_page_json(results: list[Json]) -> Json:
    return {"results": results, "next": None, "previous": None}
