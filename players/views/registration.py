from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.refusals import UsernameTaken
from accounts.signing_in import register, repeat_registration, upgrade_guest
from accounts.views import shapes
from accounts.views.auth import CREDENTIALS
from accounts.views.authentication import caller
from accounts.views.json import session
from api.addresses import client_address
from api.inputs import body
from api.schema import operation
from core.rates import charge
from core.refusals import Forbidden
from stats.leaderboards.entries import relist


class RegisterView(APIView):
    permission_classes = (AllowAny,)
    tag = "accounts"

    @operation(
        "register",
        {201: shapes.Session, 200: shapes.Session},
        body=shapes.RegisterRequest,
        refusals=[UsernameTaken, Forbidden],
        examples={"Without email": CREDENTIALS},
    )
    def post(self, request: Request) -> Response:
        """With a guest's token this upgrades the guest. The token stays, and a repeat is a 200."""
        data = body(request, shapes.RegisterRequest)
        name, password, email = data["username"], data["password"], data.get("email", "")
        address = client_address(request)
        charge("sign_up", address)
        if not request.user:
            return session(*register(name, password, email, data["device"]), 201)
        guest = caller(request)
        if player := upgrade_guest(guest.id, name, password, email, then=relist):
            return session(player, guest.token, 201)
        player = repeat_registration(guest.id, name, password, address)
        return session(player, guest.token, 200)
