from django.urls import register_converter
from django.urls.converters import UUIDConverter


class AnyCaseUUID(UUIDConverter):
    """Swift, for one, prints UUIDs in capitals."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")


def register_converters() -> None:
    register_converter(AnyCaseUUID, "id")
