from django.http import StreamingHttpResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.actions import update_profile
from accounts.authentication import caller
from accounts.credentials import confirm_password
from accounts.problems import UsernameTaken, WrongPassword
from accounts.queries import get_player, profile
from accounts.views import shapes
from api.addresses import client_address
from api.inputs import Shape, body
from api.problems import Forbidden
from api.schema import operation
from games.export import export_player
from games.players import delete_player
from games.views.shapes import ExportedGame
from stats.views.shapes import Stats


class Export(Shape):
    profile = shapes.User()
    stats = Stats()
    following = serializers.ListField(child=serializers.CharField())
    devices = serializers.ListField(child=serializers.CharField())
    games = ExportedGame(many=True)


class MeView(APIView):
    @operation("get_me", {200: shapes.User})
    def get(self, request: Request) -> Response:
        return Response(profile(get_player(caller(request).id)))

    @operation(
        "update_me",
        {200: shapes.User},
        body=shapes.ProfileChange,
        refusals=[UsernameTaken, WrongPassword, Forbidden],
    )
    def patch(self, request: Request) -> Response:
        """Renames the player, or changes the email."""
        data = body(request, shapes.ProfileChange)
        player = update_profile(
            caller(request).id,
            client_address(request),
            username=data.get("username"),
            email=(data["email"] or "") if "email" in data else None,
            password=data.get("password"),
        )
        return Response(profile(player))


class DeleteView(APIView):
    @operation("delete_me", {204: None}, body=shapes.DeletionRequest, refusals=[WrongPassword])
    def post(self, request: Request) -> Response:
        """Removes the account with its games, figures and board entries, for good."""
        data = body(request, shapes.DeletionRequest)
        player = get_player(caller(request).id)
        if not player.is_guest:
            confirm_password(player, data.get("password"), client_address(request))
        delete_player(player)
        return Response(status=204)


class ExportView(APIView):
    @operation("export_me", {200: Export})
    def get(self, request: Request) -> StreamingHttpResponse:
        """All of the player's data as one streamed document. Secret seeds are null."""
        return StreamingHttpResponse(
            export_player(get_player(caller(request).id)),
            content_type="application/json",
            headers={"Content-Disposition": 'attachment; filename="addiction-solitaire.json"'},
        )
