"""The endpoints for operators, and the browsable docs."""

from functools import cache
from typing import Any

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularSwaggerSplitView
from prometheus_client import CONTENT_TYPE_LATEST
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.views import APIView

from api.metrics import exposition
from api.middleware import STRICT_POLICY
from core.refusals import NotAuthenticated, NotFound
from core.shares import Share, claim


@csrf_exempt
def healthz(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})


@csrf_exempt
def readyz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    return JsonResponse({"status": "ok"})


@csrf_exempt
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise NotFound("Metrics are off until ADDICTION_METRICS_TOKEN is set.")
    given = request.META.get("HTTP_AUTHORIZATION", "")
    if not constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}"):
        raise NotAuthenticated("This needs the metrics token.")
    return HttpResponse(exposition(request), CONTENT_TYPE_LATEST)


class SchemaView(APIView):
    """YAML, or JSON for those who ask."""

    authentication_classes = ()
    permission_classes = ()

    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        if "json" in (request.GET.get("format") or request.headers.get("Accept", "")):
            return HttpResponse(_rendered_schema(OpenApiJsonRenderer), "application/json")
        return HttpResponse(_rendered_schema(OpenApiYamlRenderer), OpenApiYamlRenderer.media_type)


@cache
def _rendered_schema(renderer: type[BaseRenderer]) -> str | bytes:
    """Kept, because making it takes as long as hundreds of moves, and anyone may ask."""
    claim(Share.BULK)
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return renderer().render(schema, renderer_context={})


class DocsView(SpectacularSwaggerSplitView):
    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Any:
        response = super().get(request, *args, **kwargs)  # type: ignore[no-untyped-call]
        # Swagger UI styles its elements inline.
        response["Content-Security-Policy"] = f"{STRICT_POLICY}; style-src 'self' 'unsafe-inline'"
        return response
