"""The two account pages that work without an app: for a mailed link, and for app stores."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import resets
from accounts.credentials import check_credentials
from api.addresses import client_address
from api.problems import Invalid, Problem
from games.players import delete_player


def _password(autocomplete: str) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(max_length=256, strip=False, widget=widget)


class ResetForm(forms.Form):
    new_password = _password("new-password")


class DeletionForm(forms.Form):
    username = forms.CharField(max_length=120, widget=forms.TextInput({"autocomplete": "username"}))
    password = _password("current-password")


def reset_password(request: HttpRequest) -> HttpResponse:
    token = request.GET.get("token", "")
    try:
        player = resets.player_to_reset(token)
    except Invalid as problem:
        return _page(request, "Link expired", problem.errors[0][1], status=400)

    def submit(new_password: str) -> HttpResponse:
        resets.reset_password(token, new_password, client_address(request))
        return _page(request, "Password changed", "Sign in again on each of your devices.")

    text = f"Choose a new password for {player.username}. All devices will be signed out."
    return _form_page(request, "Set password", text, ResetForm, submit)


def delete_account(request: HttpRequest) -> HttpResponse:
    def submit(username: str, password: str) -> HttpResponse:
        delete_player(check_credentials(username, password, client_address(request)))
        return _page(request, "Account deleted", "Your account and all its data are gone.")

    text = (
        "This removes your account, games, statistics and leaderboard places at once and for "
        "good. A guest account has no password: delete it in the app where you play."
    )
    return _form_page(request, "Delete account", text, DeletionForm, submit)


def _form_page(
    request: HttpRequest,
    title: str,
    text: str,
    form_class: type[forms.Form],
    submit: Callable[..., HttpResponse],
) -> HttpResponse:
    form = form_class(request.POST if request.method == "POST" else None, label_suffix="")
    status = 400 if form.is_bound else 200
    if form.is_valid():
        try:
            return submit(**form.cleaned_data)
        except Invalid as problem:
            for _, message in problem.errors:
                form.add_error(None, message)
        except Problem as problem:
            form.add_error(None, problem.detail)
            status = 400 if problem.status == 401 else problem.status
    return _page(request, title, text, status=status, form=form)


def _page(
    request: HttpRequest, title: str, text: str, status: int = 200, **context: Any
) -> HttpResponse:
    return render(
        request, "api/page.html", {"title": title, "text": text, **context}, status=status
    )
