"""Describes endpoints for the OpenAPI schema."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any, TypeVar

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import (
    OpenApiExample,
    OpenApiParameter,
    OpenApiResponse,
    extend_schema,
    inline_serializer,
)
from rest_framework import serializers

from api import problems
from api.errors import MEDIA_TYPE
from api.inputs import Input, Shape

Method = TypeVar("Method", bound=Callable[..., Any])
Refusal = type[problems.Problem]


class FieldError(Shape):
    field = serializers.CharField(help_text="A path such as `actions[3].card`.")
    message = serializers.CharField()


class Problem(Shape):
    """An RFC 9457 problem document."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField(help_text="Stable. Each response lists the codes it can have.")
    detail = serializers.CharField(help_text="Can be shown to a player.")
    errors_ = FieldError(many=True, required=False, help_text="With `invalid`.")


def page_of(shape: type[Shape]) -> Any:
    fields = {
        "results": shape(many=True),
        "next": serializers.URLField(allow_null=True),
        "previous": serializers.URLField(allow_null=True),
    }
    return inline_serializer(f"{shape.__name__}Page", fields)


def operation(
    name: str,
    answers: Mapping[int, Any],
    *,
    body: type[Input] | None = None,
    parameters: Sequence[Any] = (),
    refusals: Sequence[Refusal] = (),
    problem: type[Problem] = Problem,
    examples: Mapping[str, Any] | None = None,
    anonymous: bool = False,
) -> Callable[[Method], Method]:
    """Names an operation and lists its answers, adding the refusals that its kind implies.

    `anonymous` marks one that never looks at a token.
    """
    implied: list[Refusal] = [problems.Malformed, problems.RateLimited, problems.Unavailable]
    implied += [] if anonymous else [problems.NotAuthenticated]
    implied += [problems.Invalid] if body or parameters else []
    implied += [problems.TooLarge] if body else []
    ordered = sorted({*implied, *refusals}, key=lambda refusal: (refusal.status, refusal.code))
    errors = {
        (status, MEDIA_TYPE): OpenApiResponse(
            problem if status in (409, 422) else Problem,
            "\n".join(f"- `{refusal.code}`: {refusal.__doc__}" for refusal in group),
        )
        for status, group in groupby(ordered, key=lambda refusal: refusal.status)
    }
    retry_after = OpenApiParameter(
        "Retry-After", int, "header", description="Seconds to wait.", response=[429, 503]
    )
    return extend_schema(
        operation_id=name,
        summary=name.replace("_", " ").capitalize(),
        request=body,
        parameters=[*parameters, retry_after],
        responses={**answers, **errors},
        examples=[
            OpenApiExample(title, value, request_only=True)
            for title, value in (examples or {}).items()
        ],
    )


class Schema(AutoSchema):
    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if isinstance(serializer, Input) and serializer.closed_in_schema:
            schema["additionalProperties"] = False
        return schema
