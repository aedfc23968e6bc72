"""From a lesson file's text to a `Lesson`, or to one line that says what is wrong with it."""

import re
import tomllib
from typing import Any

from pydantic import ValidationError

from golf_learn.tutor.lessons.shape import FORMAT, Lesson, lowered_names, unquoted
from golf_learn.tutor.reading import PLAIN_SIGNS

MOST_DOTS = 200  # on one line


def parse_lesson(text: str) -> Lesson:
    """Raises ValueError with one line, which starts with the field or the line at fault."""
    table = lowered_names(_toml(text))
    # First, because the rest of a newer file would only give misleading errors.
    if (stated := unquoted(table.get("format"))) not in range(1, FORMAT + 1):
        newer = isinstance(stated, int) and stated > FORMAT
        advice = (
            "This file needs a newer Golf Learn."
            if newer
            else f"Start the file with format = {FORMAT}"
        )
        raise ValueError(f"format: {advice}")
    try:
        return Lesson.model_validate(table)
    except ValidationError as error:
        # A misspelt name also shows as a missing one, so it is told first.
        faults = sorted(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        told = (_fault(fault["loc"], fault["type"], fault["msg"]) for fault in faults[:3])
        raise ValueError(" ".join(told)) from None


def _fault(where: tuple[int | str, ...], kind: str, message: str) -> str:
    field = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part[:30]}" for part in where)
    why = _PLAIN.get(kind) or message.removeprefix("Value error, ").rstrip(".") + "."
    if kind == "extra_forbidden" and where[1:] and where[-1] in Lesson.model_fields:
        why = "Move this line up, above the first [[steps]]."
    return f"{field[1:]}: {why}" if field else why


def _toml(text: str) -> dict[str, Any]:
    # The memory that tomllib needs for a name such as a.b.c grows as the square of its parts.
    for number, line in enumerate(text.split("\n"), 1):
        if len(_LONE_DOT.findall(line)) > MOST_DOTS:
            raise ValueError(f"line {number}: A line has at most {MOST_DOTS} full stops.")
    for attempt in (text, "\n".join(map(_as_typed, text.splitlines()))):
        try:
            return tomllib.loads(attempt)
        except (ValueError, RecursionError) as error:
            fault = str(error)
    place = re.search(r"at line (\d+)", fault)
    lines = text.rstrip().splitlines()
    number = min(int(place[1]), len(lines)) if place else len(lines)
    advice = next(
        (said for start, said in _ADVICE.items() if fault.startswith(start)),
        "Check its quotes and brackets.",
    )
    raise ValueError(
        f"line {number}: {lines[number - 1].strip()[:50]!r} cannot be read. "
        f"{advice} ({fault.partition(' (at ')[0][:80]})"
    )


def _as_typed(line: str) -> str:
    """Undo what a word processor does to quotes, spaces and minus signs."""
    if line.startswith("```"):  # copied along with the manual's example
        return ""
    line = line.replace("\u00a0", " ")
    if found := _QUOTED.fullmatch(line):
        inside = re.sub(r'(?<!\\)"', r'\\"', found["inside"])
        return f'{found["name"]}"{inside}"'
    return line.translate(PLAIN_SIGNS).translate(_STRAIGHT) if re.search(r"=\s*\[", line) else line


_LONE_DOT = re.compile(r"(?<!\.)\.(?!\.)")
_QUOTED = re.compile(
    r"""(?P<name>\s*\w+\s*=\s*)(?!"{3}|'{3})["“”„'‘’]"""
    r"""(?P<inside>.{0,500}?)["“”'‘’]\s*+(#[^"“”]*+)?"""
)
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')
_ADVICE = {
    "Cannot overwrite": "That field is there twice. Start another [[steps]], or use a list.",
    "Expected '='": "Write a name with no spaces, such as true_or_false, and then =.",
}
_PLAIN = {
    "missing": "This is missing.",
    "extra_forbidden": "A lesson has no such field here. Check its spelling.",
    "string_type": 'Write this in quotes, "like this".',
    "int_type": "Write a whole number, in digits.",
    "list_type": "Write a list, in square brackets.",
    "model_type": "Start each step with a line that says [[steps]].",
}
