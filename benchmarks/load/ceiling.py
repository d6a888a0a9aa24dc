from django.http import HttpResponse
from django.urls import path
from rest_framework.request import Request
from rest_framework.views import APIView

from api.rendering import json_response
from api.views import readyz


class EmptyView(APIView):
    authentication_classes = ()
    permission_classes = ()

    def post(self, request: Request, id: str) -> HttpResponse:
        return json_response({})


urlpatterns = [path("api/v1/games/<id>/moves/", EmptyView.as_view()), path("readyz", readyz)]
