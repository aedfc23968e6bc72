"""Telling a name from other text, and a given name from a family name."""

import html
import re
from collections.abc import Sequence

from golf_learn.people.typed_names import LONGEST, key, tidy, words
from golf_learn.rosters.headings import known, meaning

_BULLET = re.compile(r"^(\d{1,4}[.):]\s*|\d{1,4}\s+(-\s+)?|[-–•*·▪☐]\s+)(?=[^\W\d])")
_EMAIL = re.compile(r"<?[^\s<]+@[^\s>]+\.[^\s>]+>?")
_NOT_IN_A_NAME = re.compile(r"\w@\w|://|[{}|\\_]|\s=\s|^#|\w\(|\d[/:.-]\d+[/:.-]\d|\d[eE]\+")
_AS_TYPED = str.maketrans("’‘´‐‑–", "'''---")  # before a word processor improved them
_NO_NAME = re.compile(r"[\W_]+|NULL|null|nan|(?i:#?n/a|#\w+[!?])")
_EXAMPLE = re.compile(r"\W*([Ee]\.g\.|[Ee]g[.:]|[Ee]x ?:|z\. ?B\.|p\. ?e[xj]\.|[Bb]ijv\.)")
_AFTER_DASH = re.compile(r"(\S+(?: \S+){1,3}?) [-—] (\w.*)")
_REMARK = re.compile(r"[(\[*?†]|\s[-–—]\s")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)


def bare(cell: str) -> str:
    """Without a list's numbering, or an address or a remark after the name."""
    if "@" in cell and len(cell) < 3 * LONGEST:
        cell = _EMAIL.sub("", cell)
    if "&" in cell:
        cell = tidy(re.sub(r"&#?\w+;", lambda found: html.unescape(found[0]), cell))
    cell = _BULLET.sub("", cell.translate(_AS_TYPED)).strip(" ,;")
    # "- nut allergy" must not be stored, but "- Jones" may be half of the family name.
    found = _AFTER_DASH.fullmatch(cell)
    return found[1] if found and found[2].islower() and not found[1].islower() else cell


def has_remark(cell: str) -> bool:
    """Such as "Ava Bell (left)", "Dev Shah *" or "Cara Dunn - nut allergy"."""
    return bool(_REMARK.search(_BULLET.sub("", cell)))


def are_both_whole(pairs: Sequence[Sequence[str]]) -> bool:
    """Whether two columns each hold whole names. Their first row may name two classes instead."""

    def whole(rows: Sequence[Sequence[str]]) -> bool:
        columns = ([cell for cell in column if cell] for column in zip(*rows, strict=True))
        return all(sum(" " in cell for cell in cells) > 0.7 * len(cells) for cells in columns)

    titled = len(pairs) > 2 or (len(pairs) == 2 and any(map(str.isdigit, "".join(pairs[0]))))
    return whole(pairs) or (titled and whole(pairs[1:]))


def may_be_name(text: str) -> bool:
    """Generous, for a column known to hold names: a child may be entered as "=1+1"."""
    return len(text) <= LONGEST and (text.startswith("=") or any(map(str.isalpha, text)))


def looks_like_name(text: str) -> bool:
    """For text with no heading to vouch for it."""
    return may_be_name(text) and not (_NOT_IN_A_NAME.search(text) or _is_sentence(text))


def is_placeholder(text: str) -> bool:
    """What a system that insists on a name is given when there is none."""
    return bool(_NO_NAME.fullmatch(text)) or key(text) in known("placeholders")


def is_instruction(text: str) -> bool:
    """Such as "Required: any text", "e.g. Ana" or "The name on the birth certificate"."""
    said = words(text := bare(text))
    telling = said[:1] if text.istitle() else said  # Jo Example is a child
    about_names = len(said) > 2 and any(meaning(word).keys() & {"name", "family"} for word in said)
    return bool(
        known("instructions").intersection(telling)
        or _EXAMPLE.match(text)
        or (about_names and _is_sentence(text))
    )


def is_login(text: str, name: str) -> bool:
    """Whether the text was made by a computer, perhaps out of the name beside it."""
    if " " in text or (text.istitle() and text.isalpha()):
        return False
    unlike = not text.isupper() and not name.islower()
    built = unlike and any(len(word) > 2 and word[:3] in key(text) for word in words(name))
    return built or (not text.istitle() and bool(re.search(r"\d|[a-z][._][a-z]", text)))


def is_given_name(text: str) -> bool:
    return any(word in known("given_names") for word in words(text)[:1])


def given_first(pairs: Sequence[tuple[str, str]]) -> int:
    """Above zero when the first of each pair seems to be the given name, below when the second."""
    return sum(_givenness(first) - _givenness(second) for first, second in pairs)


def family_first(names: Sequence[str]) -> bool:
    """Whether a column of whole names, without commas, is written like "Peña Ana"."""
    split = [parts for name in names if "," not in name and len(parts := name.split()) > 1]
    if sum(_shouts(parts[0]) and not parts[-1].isupper() for parts in split) > len(split) / 2:
        return True
    first = sum(is_given_name(parts[0]) for parts in split)
    last = sum(is_given_name(parts[-1]) for parts in split)
    return last >= 3 and last > 4 * first


def given_before_comma(names: Sequence[str]) -> bool:
    """Whether a column is written like "Ana, Peña", against the custom."""
    pairs = [
        (name.partition(",")[0], name.partition(",")[2].strip()) for name in names if "," in name
    ]
    return given_first(pairs) >= max(2, len(pairs) / 3)


def halves(name: str, *, family_first: bool) -> tuple[str, str]:
    """The given and the family name."""
    pieces = [piece.strip() for piece in name.split(",")]
    suffixes = [piece for piece in pieces[1:] if _SUFFIX.fullmatch(piece)]
    family, *given = (piece for piece in pieces if piece not in suffixes)
    if not given:
        first, family = _without_comma(family.split(), family_first)
        given = [first]
    return " ".join(given), " ".join([family, *suffixes]).strip()


def recased(given: str, family: str) -> tuple[str, str]:
    """ "PEÑA" is the export's habit, not the child's name. "AJ" may well be."""
    if all(map(_shouts, given.split())) and (
        len(given) > 3 or family.isupper() or is_given_name(given)
    ):
        given = given.title()
    parts = family.split()
    for place, part in enumerate(parts):
        if _shouts(part):
            joining = key(part) in known("particles") and place < len(parts) - 1
            title = re.sub("^Mc(.)", lambda found: f"Mc{found[1].upper()}", part.title())
            parts[place] = part.lower() if joining else title
    return given, " ".join(parts)


def _is_sentence(text: str) -> bool:
    parts = text.split()
    small = sum(one.islower() and key(one) not in known("particles") for one in parts)
    return len(parts) > 8 or small > 3 or (small > 1 and (text[0].isupper() or text[-1] in ".!?"))


def _without_comma(parts: list[str], family_first: bool) -> tuple[str, str]:
    if len(parts) < 2:
        return " ".join(parts), ""
    loud = [part for part in parts if _shouts(part)]
    at_one_end = loud in (parts[: len(loud)], parts[-len(loud) :])
    if 0 < len(loud) < len(parts) and at_one_end and (family_first or len("".join(loud)) > 2):
        quiet = [part for part in parts if part not in loud]
        if not "".join(quiet).isupper():
            return " ".join(quiet), " ".join(loud)
    ordered = parts[::-1] if family_first else parts
    count = 1
    while count < len(parts) - 1 and is_given_name(ordered[count]):
        count += 1
    if family_first:
        return " ".join(parts[-count:]), " ".join(parts[:-count])
    return " ".join(parts[:count]), " ".join(parts[count:])


def _shouts(word: str) -> bool:
    letters = re.sub("['-]", "", word)
    return len(letters) > 1 and letters.isalpha() and word.isupper() and not _SUFFIX.fullmatch(word)


def _givenness(text: str) -> int:
    first = text.partition(" ")[0]
    particle = " " in text and key(first) in known("particles")
    return is_given_name(text) - (particle or _shouts(first))
