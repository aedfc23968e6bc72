"""Frozen values to and from the JSON that the tables hold."""

from functools import cache, lru_cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


def dump(kind: type[T], value: T) -> str:
    return _adapter(kind).dump_json(value).decode()  # type: ignore[arg-type]


def load(kind: type[T], text: str) -> T:
    """Raises ValueError when the text is not such a value."""
    value: T = _parsed(kind, text)  # type: ignore[arg-type]
    return value


def to_plain(value: object) -> dict[str, Any]:
    """A dataclass as the dicts and lists of JSON, for a column that is given those and not text."""
    kind: type = type(value)
    plain: dict[str, Any] = _adapter(kind).dump_python(value, mode="json")
    return plain


def from_plain(kind: type[T], plain: object) -> T:
    """Like `load`, for JSON that is already parsed."""
    value: T = _adapter(kind).validate_python(plain)  # type: ignore[arg-type]
    return value


@lru_cache(maxsize=1024)  # each tap reads what the last one wrote, and most of it is unchanged
def _parsed(kind: type, text: str) -> Any:
    return _adapter(kind).validate_json(text)


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
