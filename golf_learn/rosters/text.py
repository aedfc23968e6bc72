"""Text to rows: find the separator, then split."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from golf_learn.rosters import headings, spelling
from golf_learn.rosters.grid import TOP, Grid, grid_of, not_a_list

_SEPARATORS = ("\t", ";", ",", "|")
_NONE = "\x1f"  # one column, but still without its quotation marks
_DECLARED = re.compile(r'\s*"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
_RULE = re.compile(r"^[-=+|: \t]{3,}$", re.MULTILINE)
_FAMILY_GIVEN = re.compile(r"[^,]+, +([^,\d@]+)")


def read_text(text: str) -> Grid:
    text = _RULE.sub("", re.sub("\r\n?|[\x0b\x0c\u2028\u2029]", "\n", text))
    try:
        if declared := _DECLARED.match(text):
            text = text[declared.end() :]
            return _split(text, declared[1])
        top = [line[:20_000] for line in islice(filter(str.strip, io.StringIO(text)), TOP)]
        separator = _by_headings(top) or _by_counting(top)
        if separator == " ":
            text, separator = re.sub(r" {2,}", "\t", re.sub(r"(?m)^ +", "", text)), "\t"
        return _split(text, separator)
    except (csv.Error, ValueError) as error:
        if type(error) not in (csv.Error, ValueError):
            raise
        raise not_a_list("no-columns") from error


def _by_headings(top: list[str]) -> str | None:
    """The separator under which most headings are known. A space means columns lined up by eye."""
    best, most = None, 0
    for line in top:
        for separator in (_NONE, *_SEPARATORS, " "):
            cells = _cells(line, separator)
            if separator != _NONE and len(cells) < 2:
                continue
            known = headings.score(cells)
            # "Surname, Forename" heads one column or two, and the rows below say which.
            if known > most and (separator == _NONE or _is_used(separator, top)):
                best, most = separator, known
    return best if most > 1 or best != _NONE or _by_counting(top) == "," else None


def _is_used(separator: str, top: list[str]) -> bool:
    return sum(len(_cells(line, separator)) > 1 for line in top) > (len(top) > 1)


def _by_counting(top: list[str]) -> str:
    for separator in _SEPARATORS:
        split = [line for line in top if len(_cells(line, separator)) > 1]
        if separator == "," and _are_whole_names(split):
            continue
        if split and len(split) >= len(top) / 3:
            return separator
    return _NONE


def _are_whole_names(lines: list[str]) -> bool:
    """ "Peña, Ana" is one name. "Ana,Peña" is two columns, and so is "Ana Peña, Oak class"."""
    found = [match[1].strip() for line in lines if (match := _FAMILY_GIVEN.fullmatch(line))]
    if len(found) <= len(lines) / 2 or any('", ' in line for line in lines):
        return False
    pairs = [line.strip().split(", ") for line in lines if _FAMILY_GIVEN.fullmatch(line)]
    if spelling.are_both_whole(pairs):
        return False  # two children or "García López, Ana María": as columns, it is asked about
    return len(found) < 3 or Counter(found).most_common(1)[0][1] < len(found) * 0.7


def _cells(line: str, separator: str) -> list[str]:
    if separator == " ":
        return re.split(" {2,}", line.strip())
    return next(csv.reader([line.rstrip("\n")], delimiter=separator, skipinitialspace=True), [])


def _split(text: str, separator: str) -> Grid:
    try:
        return grid_of("", _records(text, separator))
    except csv.Error:
        # A stray quotation mark must not swallow the children on the lines after it.
        lines = enumerate(io.StringIO(text), 1)
        return grid_of("", ((number, _loose(line, separator)) for number, line in lines))


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    for cells in reader:
        if cells:
            yield number, cells
        number = reader.line_num + 1


def _loose(line: str, separator: str) -> list[str]:
    return _cells(line.replace('"', "") if line.count('"') % 2 else line, separator)
