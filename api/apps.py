from django.apps import AppConfig
from django.core.signals import request_started
from django.db import close_old_connections

from api.database import drop_dead_connections


class ApiConfig(AppConfig):
    name = "api"

    def ready(self) -> None:
        request_started.disconnect(close_old_connections)
        request_started.connect(drop_dead_connections)
