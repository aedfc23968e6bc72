"""Internal: the catalogue that turns codes and numbers into sentences.

Each file in `en/` is one part of the catalogue, so `look` in `game.toml` has the code `game.look`.
An entry is a whole sentence with `{name}` for each value. A number may give its noun in the
singular and the plural, as in `{count:ten|tens}`. A value may itself be a `Line`.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter
from typing import Any

from golf_learn.tutor.equations import MINUS, number
from golf_learn.tutor.messages import Message, message

__all__ = ["MINUS", "catalogue", "number", "say", "spoken", "translate"]


def say(said: Message) -> str:
    return _FORMATTER.vformat(catalogue()[said.code], (), dict(said.values))


@lru_cache(maxsize=4096)  # a card table asks for dozens of labels on every tap
def translate(code: str, /, **values: object) -> str:
    return say(message(code, **values))


def spoken(text: str) -> str:
    """The text as a voice should read it: "4 + (−5)" becomes "4 plus negative 5"."""
    for pattern, code in _SIGNS:
        text = pattern.sub(catalogue()[code], text)
    return text


@cache
def catalogue() -> dict[str, str]:
    entries: dict[str, str] = {}
    for path in sorted((Path(__file__).parent / "en").glob("*.toml")):
        entries.update(_flatten(path.stem, tomllib.loads(path.read_text(encoding="utf-8"))))
    return entries


def _flatten(prefix: str, table: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(f"{prefix}.{key}", value)
        else:
            yield f"{prefix}.{key}", value


class _Sentences(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message):
            return say(value)
        if not isinstance(value, int):
            return format(value, format_spec)
        if not format_spec:
            return number(value)
        one, many = format_spec.split("|")
        return f"{number(value)} {one if abs(value) == 1 else many}"


_FORMATTER = _Sentences()
_SIGNS = [
    (re.compile(pattern), f"speech.{code}")
    for pattern, code in (
        (rf"\({MINUS}(\d+)\)", "negative"),
        (rf"{MINUS}(\d+)", "negative"),
        (rf" {MINUS} ", "minus"),
        (r" \+ ", "plus"),
        (r" = \?", "equals_what"),
        (r" \? ", "what"),
        (r" = ", "equals"),
    )
]
