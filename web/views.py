from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from api.problems import MethodNotAllowed

INDEX = Path(__file__).parent / "static" / "web" / "index.html"


@csrf_exempt
def index(request: HttpRequest) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        refusal = MethodNotAllowed()
        refusal.headers["Allow"] = "GET, HEAD"
        raise refusal
    return HttpResponse(INDEX.read_bytes(), headers={"Cache-Control": "no-cache"})
