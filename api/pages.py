"""Plain HTML pages with a form."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from api.problems import status_of
from core.refusals import Invalid, NotAuthenticated, Refusal


def password_field(autocomplete: str) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(max_length=256, strip=False, widget=widget)


def form_page(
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
        except Refusal as problem:
            form.add_error(None, problem.detail)
            status = 400 if isinstance(problem, NotAuthenticated) else status_of(type(problem))
    return text_page(request, title, text, status=status, form=form)


def text_page(
    request: HttpRequest, title: str, text: str, status: int = 200, **context: Any
) -> HttpResponse:
    return render(
        request, "api/page.html", {"title": title, "text": text, **context}, status=status
    )
