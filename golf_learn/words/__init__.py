"""Internal: the catalogue that turns codes and numbers into sentences.

Each file in `en/` is one part of the catalogue, so `look` in `game.toml` has the code `game.look`.
An entry is a whole sentence or label, with `{name}` for each value, which may be:

- a number: `{count}`, or with its noun as `{count:ten|tens}`. A comma first, as in `{count:,}` or
  `{count:,row|rows}`, marks the thousands.
- a list: `{names}` has commas, and `{names:and}` names another of the ways in `lists.toml`.
- a `Message`, or anything that `format` takes.

`quiet.toml` holds the other wording of some entries, for the quiet tone. Write "trade" for
regrouping: `regrouping.py` puts in the school's word.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from golf_learn.tutor.equations import MINUS, number
from golf_learn.tutor.messages import Message
from golf_learn.words.regrouping import Word, in_use, reworded

__all__ = ["MINUS", "catalogue", "listing", "number", "say", "spoken", "translate", "unbroken"]

_FILES = {path.stem: path for path in sorted((Path(__file__).parent / "en").glob("*.toml"))}


def say(said: Message, *, quiet: bool = False) -> str:
    return _filled(said.code, dict(said.values), quiet)


def translate(code: str, /, **values: object) -> str:
    return _filled(code, values, False)


def _filled(code: str, values: Mapping[str, object], quiet: bool) -> str:
    text = ""
    for words, name, spec, _ in _parsed(code, quiet, in_use()):
        text += words if name is None else words + _written(values[name], spec or "", quiet)
    return text


def listing(items: Sequence[str], way: str = "comma", *, most: int | None = None) -> str:
    """Such as "a, b and c", in one of the ways in `lists.toml`."""
    if most and len(items) > most:
        return translate("lists.cut-short", items=list(items[:most]))
    if len(items) < 2:
        return "".join(items)
    *others, last = items
    return _entry(f"lists.{way}.between").join(others) + _entry(f"lists.{way}.last") + last


def unbroken(text: str) -> str:
    """With no place in any of its sums at which a line may end."""
    return re.sub(" ([+−=<>]) ", "\xa0\\1\xa0", text)


def spoken(text: str) -> str:
    """The text as a voice should read it: "4 + (−5)" becomes "4 plus negative 5"."""
    for pattern, code in _SIGNS:
        text = pattern.sub(_entry(code), text)
    return text


def catalogue() -> dict[str, str]:
    """Every entry, which means reading every file."""
    return {code: entry for part in _FILES for code, entry in _entries(part, in_use()).items()}


# A card table asks for dozens of labels on every tap. The finished sentences are not cached,
# because they would keep the names of deleted children in memory.
@cache
def _parsed(
    code: str, quiet: bool, word: Word
) -> list[tuple[str, str | None, str | None, str | None]]:
    entry = _entry(code)
    if quiet:
        entry = _entries("quiet", word).get(f"quiet.{code}", entry).replace("!", ".")
    return list(Formatter().parse(entry))


def _entry(code: str) -> str:
    return _entries(code.partition(".")[0], in_use())[code]


@cache
def _entries(part: str, word: Word) -> dict[str, str]:
    """Read when first needed, so that a child's screen starts without the grown-ups' words."""
    written = _flatten(part, tomllib.loads(_FILES[part].read_text(encoding="utf-8")))
    return {code: reworded(entry, word) for code, entry in written}


def _flatten(prefix: str, table: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(f"{prefix}.{key}", value)
        else:
            yield f"{prefix}.{key}", value


def _written(value: object, spec: str, quiet: bool) -> str:
    if isinstance(value, Message):
        return say(value, quiet=quiet)
    if isinstance(value, list):
        return listing(value, spec or "comma")
    if not isinstance(value, int):
        return format(value, spec)
    figures = f"{value:,}".replace("-", MINUS) if spec.startswith(",") else number(value)
    if not (nouns := spec.removeprefix(",")):
        return figures
    one, many = nouns.split("|")
    return f"{figures} {one if abs(value) == 1 else many}"


_SIGNS = [
    (re.compile(pattern), f"speech.{code}")
    for pattern, code in (
        (rf"\({MINUS}(\d+)\)", "negative"),
        (rf"{MINUS}(\d+)", "negative"),
        (rf" {MINUS} ", "minus"),
        (r" \+ ", "plus"),
        (r" = \?(?! [a-z])", "equals_what"),
        (r"(?:^| )\?(?: |$)", "what"),
        (r" < ", "lower"),
        (r" > ", "higher"),
        (r" = ", "equals"),
    )
]
