from django.http import HttpResponse
from django.utils import timezone
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.views.authentication import caller_id
from addiction.engine import CLASSIC
from api.caching import cacheable
from api.inputs import query
from api.schema import operation
from core.refusals import NotFound
from games.history.daily import daily_summary
from games.views import requests, shapes
from games.views.json import daily_json
from stats.periods import read_day


class DailyView(APIView):
    permission_classes = (AllowAny,)

    @operation(
        "get_daily",
        {200: shapes.Daily, 304: None},
        parameters=[requests.DailyQuery],
        refusals=[NotFound],
    )
    def get(self, request: Request) -> HttpResponse:
        """About a daily deal. Asking does not use up the attempt: `games/` starts it."""
        asked, now = query(request, requests.DailyQuery), timezone.now()
        day = read_day(asked.get("date"), now.date(), "date")
        summary = daily_summary(asked.get("variant", CLASSIC), day, caller_id(request), now)
        return cacheable(request, daily_json(summary, now), seconds=10)
