"""DRF's way to a view, less the steps that this API has no use for."""

from typing import Any

from django.http import HttpRequest, HttpResponseBase
from rest_framework.request import Request
from rest_framework.views import APIView

from api.rendering import FirstRenderer, JsonRenderer

_NEGOTIATOR, _RENDERER = FirstRenderer(), JsonRenderer()
_headers: dict[type[APIView], dict[str, str]] = {}


class BusyView(APIView):
    """It has one format and one version, and `api.bodies` reads its bodies."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        response = super().dispatch(request, *args, **kwargs)
        # Without their cycles these are freed now, and the next request finds their memory cached.
        (self.request.parser_context or {}).clear()
        vars(self).clear()
        return response

    def initialize_request(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Request:
        wrapped = Request(request, (), self.get_authenticators(), _NEGOTIATOR, {"view": self})
        wrapped.accepted_renderer, wrapped.accepted_media_type = _RENDERER, _RENDERER.media_type
        # DRF would find these only after a failed look at itself, each time.
        wrapped.META, wrapped.method = request.META, request.method
        return wrapped

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        self.check_permissions(request)
        self.check_throttles(request)

    @property
    def default_response_headers(self) -> dict[str, str]:
        if type(self) not in _headers:
            _headers[type(self)] = super().default_response_headers
        return _headers[type(self)].copy()
