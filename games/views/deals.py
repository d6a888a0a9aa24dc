from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from addiction.engine import CLASSIC
from api.inputs import query
from api.schema import operation
from games.deals.practice import practice_seeds
from games.views import requests, shapes


class DealsView(APIView):
    authentication_classes = ()
    permission_classes = ()

    @operation(
        "list_deals", {200: shapes.PracticeDeals}, parameters=[requests.DealsQuery], anonymous=True
    )
    def get(self, request: Request) -> Response:
        """A random choice of winnable seeds, for practice offline. No ranked game has one."""
        asked = query(request, requests.DealsQuery)
        seeds = practice_seeds(
            asked.get("variant", CLASSIC), asked.get("difficulty"), asked["limit"]
        )
        return Response({"results": [{"seed": seed, "difficulty": grade} for seed, grade in seeds]})
