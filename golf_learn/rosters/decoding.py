"""Bytes to text.

A class list has too few accents for a statistical guess, which turns "Peña" into "Peńa". So each
old code page is asked whether it gives words that some language could spell.
"""

import codecs
import re
from contextlib import suppress

from golf_learn.rosters.grid import not_a_list
from golf_learn.words import translate

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = ("áéíóúüñ", "àâæçéèêëîïôœùûüÿ", "äöüßé", "áàâãçéêíóôõú", "àèéìíïòóúç", "æøåé", "åäöé",
            "áéíóúýþæöð", "šžćé")  # fmt: skip
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
# In order of likelihood, which settles a tie.
_PAGES = {
    "cp1252": ("western-european", _WESTERN),
    "cp1250": ("central-european", _CENTRAL),
    "cp1254": ("turkish", ("çğıöşüâîİ",)),
    "cp1257": ("baltic", ("ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž")),
    "mac_roman": ("macintosh", _WESTERN),
    "cp850": ("ms-dos", _WESTERN),
    "iso8859_2": ("central-european", _CENTRAL),
}
_SCRIPTS = {
    "cp1251": "cyrillic", "cp1253": "greek", "cp1255": "hebrew", "cp1256": "arabic",
    "cp932": "japanese", "gb18030": "chinese", "cp950": "chinese", "cp949": "korean",
}  # fmt: skip
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_PUNCTUATION = re.compile("[’‘´“”–—\xa0…•]|^N?[ºª°]")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_COLOURS = re.compile(r"\x1b\[[\d;]*m")  # in text copied from a terminal
_SAMPLE = 100_000


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, and a note when the letters were a guess."""
    text, notes = _decode(data)
    text = _COLOURS.sub("", text).rstrip("\0\x1a")
    if len(_CONTROLS.findall(text[:_SAMPLE])) > len(text[:_SAMPLE]) / 50 + 1:
        raise not_a_list("not-text")
    if "\ufffd" in text:
        notes.append(translate("rosters.note.letters-lost"))
    return text.replace("\0", ""), notes


def _decode(data: bytes) -> tuple[str, list[str]]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace"), []
    even, odd = (data[start:_SAMPLE:2].count(0) for start in (0, 1))
    if abs(even - odd) > len(data[:_SAMPLE]) / 20 + 1:
        return data.decode("utf-16-le" if odd > even else "utf-16-be", "replace"), []
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig"), []
    # Lines added in another program may be UTF-8 while the rest are not.
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    old = b"".join(line for line in lines if not _is_utf8(line))
    page, name = _code_page(old[:_SAMPLE])
    mixed = name not in _SCRIPTS.values()
    text = "".join(
        line.decode("utf-8" if mixed and _is_utf8(line) else page, "replace") for line in lines
    )
    alphabet = translate(f"rosters.alphabet.{name}")
    note = translate("rosters.note.alphabet", alphabet=alphabet)
    return text, [] if page == "cp1252" else [note]


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _code_page(data: bytes) -> tuple[str, str]:
    accented = {word for word in _WORD.findall(data) if not word.isascii()}
    if sum(not re.search(rb"[A-Za-z]{2}", word) and len(word) > 3 for word in accented) > (
        len(accented) / 2
    ):
        from charset_normalizer import from_bytes

        best = from_bytes(data, cp_isolation=list(_SCRIPTS)).best()
        page = best.encoding if best and best.encoding in _SCRIPTS else "cp1251"
        return page, _SCRIPTS[page]

    def spelt(page: str) -> int:
        return sum(_could_be(word.decode(page, "replace"), _PAGES[page][1]) for word in accented)

    page = max(_PAGES, key=spelt)
    return page, _PAGES[page][0]


def _could_be(text: str, alphabets: tuple[str, ...]) -> bool:
    # A Macintosh's ë, í and ñ are Windows' quotation marks and dash.
    if re.search(r"[a-z]‘|[a-z][–—][a-z]|[a-z]{2}’[a-z]{1,3}$", text):
        return False
    return all(_is_spelt(word, alphabets) for word in _PUNCTUATION.split(text))


def _is_spelt(word: str, alphabets: tuple[str, ...]) -> bool:
    accents = {c if c == "İ" else c.lower() for c in word if not c.isascii()}
    stray_capital = not word.isupper() and any(c.isupper() and not c.isascii() for c in word[1:])
    # What Western Europe makes of the commonest Czech, Croatian and Turkish letters.
    misread = re.search("^È|[aeiou]è|è[aiou]|ièk|èek|iæ$|þ[^aeiouóáöræ]|þe$|ý[lnkz]|ñsk", word)
    return not (stray_capital or misread) and any(accents <= set(one) for one in alphabets)
