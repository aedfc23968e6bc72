"""Names on paper: as typed, in whichever font has their letters, or else left for handwriting."""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from golf_learn.pictures.font import font_file
from golf_learn.printing.typesetter import typeset
from golf_learn.words import translate

LONGEST_NAME = 200
# Marks that turn the direction of text about. Joiners stay: Persian and Hindi spell with them.
_TURNING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@dataclass(frozen=True)
class PrintedName:
    """Any text that a user typed, ready to print. It is empty if no font has its letters."""

    text: str
    needs_system_font: bool = False

    @property
    def right_to_left(self) -> bool:
        ways = (unicodedata.bidirectional(letter) for letter in self.text)
        return next((way != "L" for way in ways if way in ("L", "R", "AL")), False)


def printable(typed: str) -> PrintedName:
    text = _tidy(typed)
    if text.isascii() or _has_letters(text, system_fonts=False):
        return PrintedName(text)
    return PrintedName(text, True) if _has_letters(text, system_fonts=True) else PrintedName("")


def warnings(names: Iterable[str]) -> list[str]:
    lost = (_tidy(name) for name in dict.fromkeys(names) if not printable(name).text)
    return [translate("sheets.no_font", name=name) for name in lost if name]


def _tidy(typed: str) -> str:
    kept = (
        " " if unicodedata.category(letter) == "Cc" else letter
        # Half of a surrogate pair, from a command line in another encoding, cannot be sent on.
        for letter in typed.encode(errors="replace").decode()
        if unicodedata.bidirectional(letter) not in _TURNING
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def _has_letters(text: str, *, system_fonts: bool) -> bool:
    """Asked for PDF/UA, typst refuses to draw the empty box of a missing letter."""
    import typst

    folder = str(font_file().parent)
    try:
        proof = typeset("proof", json.dumps(text), folder, system_fonts, pdf_standards="ua-1")
    except typst.TypstError:
        return False
    return b"LastResort" not in proof  # a font on every Mac, which is nothing but such boxes
