"""Tells a programmer who passes a name or a text in place of an object what to pass instead."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from types import UnionType
from typing import Any, ParamSpec, TypeVar, get_args

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

# The types are given by name, because their own modules use this one.
_WANTED = {
    "Variant": "a Variant, such as addiction.engine.MINI or read_variant('mini')",
    "Board": "a Board, such as addiction.engine.deal(variant, seed) or read_board(text)",
    "str": "a str",
}


def checked(function: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """Raise `TypeError` unless the function's variants, boards and texts have their types."""
    checks = [
        (place, name, parameter.annotation, wanted)
        for place, (name, parameter) in enumerate(signature(function).parameters.items())
        if (wanted := _WANTED.get(_type_name(parameter.annotation)))
    ]

    @wraps(function)
    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        for place, name, kind, wanted in checks:
            if place < len(args) or name in kwargs:
                value = args[place] if place < len(args) else kwargs[name]
                if not isinstance(value, kind):
                    needs = f"{function.__name__}() needs `{name}` to be {wanted}."
                    raise TypeError(f"{needs} It got a value of type {type(value).__name__}.")
        return function(*args, **kwargs)

    return call


def _type_name(annotation: Any) -> str:
    """Return the type's name, which for `Variant | None` is that of `Variant`."""
    kind = get_args(annotation)[0] if isinstance(annotation, UnionType) else annotation
    return getattr(kind, "__name__", "")
