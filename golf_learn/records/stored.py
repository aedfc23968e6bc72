"""Frozen values to and from the JSON that the tables hold."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


def dump(kind: type[T], value: T) -> str:
    return _adapter(kind).dump_json(value).decode()  # type: ignore[arg-type]


def load(kind: type[T], text: str) -> T:
    """Raises ValueError when the text is not such a value."""
    value: T = _adapter(kind).validate_json(text)  # type: ignore[arg-type]
    return value


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
