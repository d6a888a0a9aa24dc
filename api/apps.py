from django.apps import AppConfig


class ApiConfig(AppConfig):
    name = "api"
    label = "http"  # `core` has this package's name as its label
