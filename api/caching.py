from hashlib import sha256

from django.http import HttpResponse, HttpResponseNotModified
from rest_framework.request import Request

from api.rendering import Json, to_json


def cacheable(request: Request, data: Json, *, seconds: int) -> HttpResponse:
    """An answer with an ETag. Only one to an anonymous request may be shared or reused unasked."""
    content = to_json(data)
    etag = f'"{sha256(content).hexdigest()[:32]}"'
    headers = {
        "ETag": etag,
        "Cache-Control": "private, no-cache" if request.user else f"public, max-age={seconds}",
        "Vary": "Authorization",
    }
    if etag in request.META.get("HTTP_IF_NONE_MATCH", ""):
        return HttpResponseNotModified(headers=headers)
    return HttpResponse(content, "application/json", headers=headers)
