from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from accounts.queries import get_named_player, get_player
from api.caching import cacheable
from api.inputs import body
from api.problems import NotFound
from api.schema import operation
from games.ending import expire_overdue
from games.players import reset_figures
from stats.queries import personal_stats, public_stats
from stats.views import shapes


class MyStatsView(APIView):
    @operation("get_stats", {200: shapes.Stats})
    def get(self, request: Request) -> Response:
        """Personal and ranked figures for each variant. `stats/` is another path to this."""
        expire_overdue(caller(request).id, timezone.now())
        return Response(personal_stats(get_player(caller(request).id)))

    @operation("reset_stats", {204: None})
    def delete(self, request: Request) -> Response:
        """Resets the personal figures. Games and ranked figures stay."""
        body(request)
        reset_figures(caller(request).id)
        return Response(status=204)


@extend_schema_view(get=extend_schema(exclude=True), delete=extend_schema(exclude=True))
class StatsAliasView(MyStatsView):
    pass


class PlayerStatsView(APIView):
    permission_classes = (AllowAny,)

    @operation("get_player_stats", {200: shapes.PublicStats, 304: None}, refusals=[NotFound])
    def get(self, request: Request, username: str) -> HttpResponse:
        player = get_named_player(username)
        expire_overdue(player.pk, timezone.now())
        return cacheable(request, public_stats(player), seconds=10)
