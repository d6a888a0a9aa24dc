from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.following import follow, follows, unfollow
from accounts.views.authentication import caller
from accounts.views.shapes import Followed
from api.inputs import body, query
from api.paging import PageQuery, page_json
from api.schema import operation, page_of
from core.paging import Pager
from core.refusals import NotFound


class FollowingView(APIView):
    @operation("list_following", {200: page_of(Followed)}, parameters=[PageQuery])
    def get(self, request: Request) -> Response:
        """In the order in which they were followed."""
        page = Pager(follows(caller(request).id), ("id",)).page(**query(request, PageQuery))
        results = [
            {"player_id": row.followed_id, "username": row.followed.username} for row in page.rows
        ]
        return Response(page_json(request, page, results))


class FollowView(APIView):
    @operation("follow", {204: None}, refusals=[NotFound])
    def put(self, request: Request, username: str) -> Response:
        """A player can follow up to 1,000 others."""
        body(request)
        follow(caller(request).id, username)
        return Response(status=204)

    @operation("unfollow", {204: None}, refusals=[NotFound])
    def delete(self, request: Request, username: str) -> Response:
        body(request)
        unfollow(caller(request).id, username)
        return Response(status=204)
