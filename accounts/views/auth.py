from uuid import UUID

from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import actions, resets, tokens
from accounts.authentication import caller
from accounts.models import Player
from accounts.problems import BadCredentials, UsernameTaken, WrongPassword
from accounts.queries import profile
from accounts.views import shapes
from api.addresses import client_address
from api.inputs import body, query
from api.paging import PageQuery, Pager, page_json
from api.problems import Forbidden, NotFound
from api.rates import charge
from api.schema import operation, page_of
from stats.listing import relist

CREDENTIALS = {"username": "river", "password": "four gaps, one king"}


def session(player: Player, token: str, status: int) -> Response:
    return Response({"token": token, "user": profile(player)}, status)


class AnonymousView(APIView):
    """Ignores the token, so that a lapsed one never stands in the way of getting a new one."""

    authentication_classes = ()
    permission_classes = ()


class GuestView(AnonymousView):
    @operation("create_guest", {201: shapes.Session}, body=shapes.GuestRequest, anonymous=True)
    def post(self, request: Request) -> Response:
        """An account without a name or password. Registering later keeps its games."""
        data = body(request, shapes.GuestRequest)
        charge("sign_up", client_address(request))
        return session(*actions.create_guest(data["device"]), 201)


class RegisterView(APIView):
    permission_classes = (AllowAny,)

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
            return session(*actions.register(name, password, email, data["device"]), 201)
        guest = caller(request)
        if player := actions.upgrade_guest(guest.id, name, password, email, then=relist):
            return session(player, guest.token, 201)
        player = actions.repeat_registration(guest.id, name, password, address)
        return session(player, guest.token, 200)


class LoginView(AnonymousView):
    @operation(
        "log_in",
        {200: shapes.Session},
        body=shapes.LoginRequest,
        refusals=[BadCredentials],
        examples={"On a phone": CREDENTIALS | {"device": "Phone"}},
        anonymous=True,
    )
    def post(self, request: Request) -> Response:
        """Gives a new token. A guest's games are not merged into the account."""
        data = body(request, shapes.LoginRequest)
        return session(*actions.sign_in(**data, address=client_address(request)), 200)


class LogoutView(APIView):
    @operation("log_out", {204: None})
    def post(self, request: Request) -> Response:
        """Revokes this token. For a guest, that loses the account."""
        body(request)
        tokens.revoke_token(caller(request).id, caller(request).token_id)
        return Response(status=204)


class DevicesView(APIView):
    @operation("list_devices", {200: page_of(shapes.Device)}, parameters=[PageQuery])
    def get(self, request: Request) -> Response:
        """Newest first."""
        me = caller(request)
        pager = Pager(tokens.devices(me.id), ("created_at", "id"), descending=True)
        page = pager.page(**query(request, PageQuery))
        results = [
            {
                "id": token.id,
                "device": token.device,
                "created_at": token.created_at,
                "last_used_on": token.used_on,
                "current": token.id == me.token_id,
            }
            for token in page.rows
        ]
        return Response(page_json(request, page, results))


class DeviceView(APIView):
    @operation("sign_out_device", {204: None}, refusals=[NotFound])
    def delete(self, request: Request, id: UUID) -> Response:
        body(request)
        if not tokens.revoke_token(caller(request).id, id):
            raise NotFound("You have no such device.")
        return Response(status=204)


class PasswordView(APIView):
    @operation(
        "change_password",
        {204: None},
        body=shapes.PasswordChange,
        refusals=[WrongPassword, Forbidden],
    )
    def post(self, request: Request) -> Response:
        """Signs out every other device."""
        data, me = body(request, shapes.PasswordChange), caller(request)
        old, new = data["old_password"], data["new_password"]
        actions.change_password(me.id, old, new, me.token_id, client_address(request))
        return Response(status=204)


class ResetView(AnonymousView):
    @operation("request_password_reset", {204: None}, body=shapes.ResetRequest, anonymous=True)
    def post(self, request: Request) -> Response:
        """Mails a link to each account with this address. The answer is the same if none has."""
        resets.request_reset(body(request, shapes.ResetRequest)["email"], client_address(request))
        return Response(status=204)


class ResetConfirmView(AnonymousView):
    @operation("confirm_password_reset", {204: None}, body=shapes.ResetConfirmation, anonymous=True)
    def post(self, request: Request) -> Response:
        """Sets the password and signs out every device. A link works once."""
        data = body(request, shapes.ResetConfirmation)
        resets.reset_password(**data, address=client_address(request))
        return Response(status=204)
