from uuid import UUID

from django.http import HttpResponse
from django.utils import timezone
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller, caller_id
from api.caching import cacheable
from api.problems import NotFound
from api.schema import operation
from games.analysis import analysis
from games.problems import GameActive, NotYetAvailable
from games.replaying import replay
from games.views import shapes


class ReplayView(APIView):
    permission_classes = (AllowAny,)

    @operation(
        "get_replay",
        {200: shapes.Replay, 304: None},
        refusals=[NotFound, GameActive],
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """An ended game. A registered player's ranked win is public once its seed is."""
        return cacheable(request, replay(id, caller_id(request), timezone.now()), seconds=60)


class AnalysisView(APIView):
    @operation(
        "get_analysis",
        {200: shapes.Analysis},
        refusals=[NotFound, GameActive, NotYetAvailable],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """What the solver proves about each round. The first call takes up to a second a round."""
        return Response(analysis(id, caller(request).id, timezone.now()))
