"""The page that a mailed link leads to."""

from django import forms
from django.http import HttpRequest, HttpResponse

from accounts import resets
from api.addresses import client_address
from api.pages import form_page, password_field, text_page
from core.refusals import Invalid


class ResetForm(forms.Form):
    new_password = password_field("new-password")


def reset_page(request: HttpRequest) -> HttpResponse:
    token = request.GET.get("token", "")
    try:
        player = resets.player_to_reset(token)
    except Invalid as problem:
        return text_page(request, "Link expired", problem.errors[0][1], status=400)

    def submit(new_password: str) -> HttpResponse:
        resets.reset_password(token, new_password, client_address(request))
        return text_page(request, "Password changed", "Sign in again on each of your devices.")

    text = f"Choose a new password for {player.username}. All devices will be signed out."
    return form_page(request, "Set password", text, ResetForm, submit)
