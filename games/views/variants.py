from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.views import APIView

from addiction.engine import CLASSIC, VARIANTS
from addiction.engine.variants import ROWS
from addiction.grading import difficulties
from api.caching import cacheable
from api.paging import only_page_json
from api.schema import operation, page_of
from games.views import shapes


class VariantsView(APIView):
    authentication_classes = ()
    permission_classes = ()

    @operation("list_variants", {200: page_of(shapes.Variant), 304: None}, anonymous=True)
    def get(self, request: Request) -> HttpResponse:
        results = [
            {
                "name": variant.name,
                "description": variant.description,
                "default": variant is CLASSIC,
                "rows": ROWS,
                "columns": variant.width,
                "ranks": variant.ranks,
                "cards": len(variant.cards),
                "redeals": variant.redeals,
                "locked_runs": variant.locked_runs,
                "difficulties": difficulties(variant),
            }
            for variant in VARIANTS.values()
        ]
        return cacheable(request, only_page_json(results), seconds=3600)
