"""File names as text, whatever the locale and whichever system they were made on."""

import os
import re
import unicodedata
from collections.abc import Iterable

_NOT_ON_WINDOWS = re.compile(r'[\x00-\x1f\\:*?"<>|]|[. ](?=/|$)')


def as_text(name: str) -> str:
    """Python marks the bytes of a name that the locale cannot read, and they cannot be printed."""
    if not re.search("[\ud800-\udfff]", name):
        return name
    raw = os.fsencode(name)
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def on_disk(text: str) -> str:
    """The name to give a file: in UTF-8 if the locale lacks some of its letters."""
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        return os.fsdecode(text.encode())
    return text


def portable(names: Iterable[str]) -> list[str]:
    """Paths that any system can hold side by side. Only _ is put in, which lesson ids ignore."""
    taken: dict[str, str] = {}
    for name in names:
        stem, ending = os.path.splitext(_NOT_ON_WINDOWS.sub("_", as_text(name)))  # noqa: PTH122
        while (key := unicodedata.normalize("NFC", stem + ending).casefold()) in taken:
            stem += "_"
        taken[key] = stem + ending
    return list(taken.values())
