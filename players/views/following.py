from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.following import blocks, follows, unblock, unfollow
from accounts.views.authentication import caller
from accounts.views.shapes import Blocked, NamesPlayer, block_json, mark_blocked, name_json
from api.paging import Page, PageQuery, page_json
from api.rendering import Json
from api.schema import operation
from core.paging import Pager
from core.refusals import Forbidden, NotFound
from players.following import block, follow


class Followed(NamesPlayer):
    pass


class FollowingView(APIView):
    @operation("list_following", {200: Page[Followed]}, query=PageQuery)
    def get(self, request: Request, query: Json) -> Response:
        """Lists followed players, earliest first, without the suspended and the delisted."""
        page = Pager(follows(caller(request).id), ("id",)).page(**query)
        results: list[Followed] = [name_json(row.followed) for row in page.rows]
        mark_blocked(request, *results)
        return Response(page_json(request, page, results))


class FollowView(APIView):
    @operation("follow", {204: None}, refusals=[NotFound, Forbidden])
    def put(self, request: Request, username: str) -> None:
        """A player can follow up to 1,000 others."""
        follow(caller(request).id, username)

    @operation("unfollow", {204: None}, refusals=[NotFound])
    def delete(self, request: Request, username: str) -> None:
        unfollow(caller(request).id, username)


class BlocksView(APIView):
    @operation("list_blocks", {200: Page[Blocked]}, query=PageQuery)
    def get(self, request: Request, query: Json) -> Response:
        """Lists blocked players, earliest first. A hidden player keeps the name they had then."""
        page = Pager(blocks(caller(request).id), ("id",)).page(**query)
        results: list[Blocked] = [{**block_json(row), "blocked": True} for row in page.rows]
        return Response(page_json(request, page, results))


class BlockView(APIView):
    @operation("block", {204: None}, refusals=[NotFound])
    def put(self, request: Request, player_id: int) -> None:
        """Ends following both ways, and keeps each player out of the other's cups.

        A player who has started a deal of such a cup stays in it. The limit is 1,000 blocks.
        """
        block(caller(request).id, player_id)

    @operation("unblock", {204: None}, refusals=[NotFound])
    def delete(self, request: Request, player_id: int) -> None:
        unblock(caller(request).id, player_id)
