from collections.abc import Sequence
from typing import Annotated, TypedDict

from django.http import HttpResponse
from rest_framework.request import Request

from addiction import engine
from addiction.engine.variants import ROWS
from addiction.grading import Difficulty, difficulties
from api.access import AnonymousView
from api.caching import cacheable
from api.paging import Page, only_page_json
from api.schema import operation


class Variant(TypedDict):
    name: str
    description: str
    default: bool
    rows: int
    columns: int
    ranks: Annotated[str, "The ranks of a solved row, such as `A23456`."]
    gap_rank: Annotated[str, "The rank that is dealt too, and then removed to make the gaps."]
    starts_dealt: Annotated[bool, "Whether the cards of the first rank are dealt into column 0."]
    cards: Annotated[int, "The number of cards placed in a win."]
    redeals: int
    locked_runs: Annotated[bool, "False if a card may leave column 0."]
    difficulties: Sequence[Difficulty]


def variant_json(variant: engine.Variant) -> Variant:
    return {
        "name": variant.name,
        "description": variant.description,
        "default": variant is engine.CLASSIC,
        "rows": ROWS,
        "columns": variant.width,
        "ranks": variant.ranks,
        "gap_rank": variant.gap_rank,
        "starts_dealt": variant.dealt_heads,
        "cards": len(variant.cards),
        "redeals": variant.redeals,
        "locked_runs": variant.locked_runs,
        "difficulties": difficulties(variant),
    }


class VariantsView(AnonymousView):
    @operation("list_variants", {200: Page[Variant], 304: None})
    def get(self, request: Request) -> HttpResponse:
        results = [variant_json(variant) for variant in engine.VARIANTS.values()]
        return cacheable(request, only_page_json(results), seconds=3600)
