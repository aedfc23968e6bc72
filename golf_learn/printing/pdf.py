"""From a template and its values to a PDF. Text goes in as JSON, so it is never read as markup."""

import json
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from golf_learn.pictures.font import font_file
from golf_learn.printing import typesetter
from golf_learn.printing.names import PrintedName

Values = dict[str, Any]


@dataclass(frozen=True)
class PaperPicture:
    svg: str
    alt: str


@dataclass(frozen=True)
class Document:
    """`values` holds whatever JSON can, and any `Picture` or `Name`."""

    template: str
    values: Values


def make(document: Document) -> bytes:
    made: bytes = typesetter.typeset(*job(document))
    return made


def make_aside(plan: Callable[[], Document]) -> bytes:
    """For long documents while children play.

    typst lets other threads run, but it takes every core and keeps its memory. A process of its
    own can be given a low priority, and gives the memory back. It starts up while `plan` runs.
    """
    with subprocess.Popen(
        [sys.executable, "-P", typesetter.__file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    ) as process:
        made, errors = process.communicate(json.dumps(job(plan())).encode())
    if process.returncode:
        raise RuntimeError(f"typst failed: {errors.decode(errors='replace')[-500:]}")
    return made


def picture_of(document: Document, ppi: float = 110) -> bytes:
    """The first page, as a PNG."""
    made = typesetter.typeset(*job(document), format="png", ppi=ppi)
    first: bytes = made[0] if isinstance(made, list) else made
    return first


def job(document: Document) -> tuple[str, str, str, bool]:
    """The arguments of `typeset`. Each picture is sent once, however often it is drawn."""
    gallery: dict[PaperPicture, int] = {}
    names: list[PrintedName] = []

    def encode(value: PaperPicture | PrintedName) -> object:
        if isinstance(value, PaperPicture):
            return gallery.setdefault(value, len(gallery))
        names.append(value)
        return {"text": value.text, "rtl": value.right_to_left}

    values = json.dumps(document.values, default=encode)
    data = f'{{"values": {values}, "gallery": {json.dumps([vars(one) for one in gallery])}}}'
    system_fonts = any(name.needs_system_font for name in names)
    return document.template, data, str(font_file().parent), system_fonts
