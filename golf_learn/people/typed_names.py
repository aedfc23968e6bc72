"""People's and classes' names as text: tidying one, and comparing two."""

import re
import unicodedata
from contextlib import suppress

LONGEST = 100

# Joiners stay: Persian and Indian scripts need them.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
    "\ud800-\udfff]"
)
_READ_TWICE = re.compile("[Â-Ñá][^\x00-\x7f]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def tidy(text: str) -> str:
    """One line, with single spaces and composed accents."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", _mended(text)))
    return " ".join(text.split())


def words(text: str) -> list[str]:
    """Without capitals, accents or punctuation, which differ from one export to the next."""
    text = text.casefold()
    if not text.isascii():
        text = re.sub("[\u0300-\u036f’‘ʼ´]", "", unicodedata.normalize("NFKD", text))
        text = text.translate(_PLAIN_LETTERS)
    # Not \w, which leaves out the vowel signs of Indian scripts.
    return re.findall(r"[^\x00-/:-@\[-`{-\xbf\u2000-\u206f]+", text.replace("'", ""))


def key(text: str) -> str:
    """Equal for two spellings of one class, id or heading."""
    return "".join(words(text)) or text


def name_key(name: str) -> str:
    """Like `key`, but Sara H is not Sarah."""
    return " ".join(words(name)) or name


def _mended(text: str) -> str:
    """ "PeÃ±a" is what is left of "Peña" after Excel has opened UTF-8 as its own code page."""
    if _READ_TWICE.search(text):
        with suppress(UnicodeError):
            raw = b"".join(c.encode("latin-1" if c <= "\xff" else "cp1252") for c in text)
            return raw.decode()
    return text
