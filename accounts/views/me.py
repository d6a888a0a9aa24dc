from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.lookup import get_player
from accounts.profiles import update_profile
from accounts.refusals import UsernameTaken, WrongPassword
from accounts.views import shapes
from accounts.views.authentication import caller
from accounts.views.json import profile_json
from api.addresses import client_address
from api.inputs import body
from api.schema import operation
from core.refusals import Forbidden


class MeView(APIView):
    @operation("get_me", {200: shapes.User})
    def get(self, request: Request) -> Response:
        return Response(profile_json(get_player(caller(request).id)))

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
        return Response(profile_json(player))
