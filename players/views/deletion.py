from django import forms
from django.http import HttpRequest, HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.credentials import check_credentials, confirm_password
from accounts.lookup import get_player
from accounts.refusals import WrongPassword
from accounts.views import shapes
from accounts.views.authentication import caller
from api.addresses import client_address
from api.inputs import body
from api.pages import form_page, password_field, text_page
from api.schema import operation
from players.deletion import delete_player


class DeleteView(APIView):
    tag = "accounts"

    @operation("delete_me", {204: None}, body=shapes.DeletionRequest, refusals=[WrongPassword])
    def post(self, request: Request) -> Response:
        """Removes the account with its games, figures and board entries, for good."""
        data = body(request, shapes.DeletionRequest)
        player = get_player(caller(request).id)
        if not player.is_guest:
            confirm_password(player, data.get("password"), client_address(request))
        delete_player(player)
        return Response(status=204)


class DeletionForm(forms.Form):
    username = forms.CharField(max_length=120, widget=forms.TextInput({"autocomplete": "username"}))
    password = password_field("current-password")


def deletion_page(request: HttpRequest) -> HttpResponse:
    """For app stores, which ask for a way without the app."""

    def submit(username: str, password: str) -> HttpResponse:
        delete_player(check_credentials(username, password, client_address(request)))
        return text_page(request, "Account deleted", "Your account and all its data are gone.")

    text = (
        "This removes your account, games, statistics and leaderboard places at once and for "
        "good. A guest account has no password: delete it in the app where you play."
    )
    return form_page(request, "Delete account", text, DeletionForm, submit)
