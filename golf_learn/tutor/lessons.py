"""The lesson file format, which is public. A file holds questions, and never their answers."""

import re
import tomllib
import unicodedata
from itertools import accumulate
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from golf_learn.game.cards import parse_cards
from golf_learn.tutor.questions import parse_sum
from golf_learn.tutor.reading import PLAIN_SIGNS
from golf_learn.tutor.skills import SKILLS

FORMAT = 1
MOST_QUESTIONS = 20
LOWEST, HIGHEST = -99, 999  # what the pictures can show
MOST_DOTS = 200  # on one line
_CONTENTS = ("cards", "sum", "missing", "scorecard", "lower", "gap", "make")


def _in_range(*numbers: int) -> None:
    if not all(LOWEST <= number <= HIGHEST for number in numbers):
        raise ValueError(f"Keep numbers and totals from {LOWEST} to {HIGHEST}.")


def _cards(text: str) -> str:
    cards = parse_cards(text)
    if not 1 <= len(cards) <= 4:
        raise ValueError(f"Give 1 to 4 cards, not {len(cards)}.")
    if twice := [card for card in cards if card.suit and cards.count(card) > 1]:
        raise ValueError(f"{twice[0]} is there twice, but a deck has only one.")
    return text


def _sum(text: str) -> str:
    if "=" in text:
        raise ValueError("Leave out the = and the answer. Golf Learn works it out.")
    asked = parse_sum(text)
    if len(asked.addends) > 4:
        raise ValueError(f"A sum in a lesson has 2 to 4 numbers, not {len(asked.addends)}.")
    if any(sign == "-" and number < 0 for sign, number in asked.rest):
        raise ValueError("Golf Learn does not teach taking away a negative number.")
    _in_range(*map(abs, asked.addends), *accumulate(asked.addends))
    return text


def _missing(text: str) -> str:
    found = re.fullmatch(
        r"(-?\d{1,6})\+\?=(-?\d{1,6})", "".join(text.split()).translate(PLAIN_SIGNS)
    )
    if not found:
        raise ValueError("Write it like this: 7 + ? = 10.")
    start, total = map(int, found.groups())
    if total <= start:
        raise ValueError(f"The total, {total}, must be higher than the start, {start}.")
    _in_range(start, total)
    return f"{start} + ? = {total}"


def _scorecard(scores: list[int]) -> list[int]:
    if not 2 <= len(scores) <= 5:
        raise ValueError(f"Give the scores of 2 to 5 holes, not {len(scores)}.")
    _in_range(*scores, *accumulate(scores))
    return scores


def _two_scores(scores: list[int]) -> list[int]:
    if len(scores) != 2 or scores[0] == scores[1]:
        raise ValueError("Give two different scores, such as [41, 38].")
    _in_range(*scores)
    return scores


def _skill(name: str) -> str:
    if name not in SKILLS:
        raise ValueError(f"Unknown skill {name[:30]!r}. Choose from: {', '.join(SKILLS)}.")
    return name


def _as_id(value: object) -> object:
    """Typed as a sentence, such as Make ten, it still means make-ten."""
    if not isinstance(value, str):
        return value
    return "-".join(re.findall(r"\w+", unicodedata.normalize("NFKC", value).lower()))


def _unquoted(value: object) -> object:
    if isinstance(value, str) and re.fullmatch(r"\s*-?\d{1,6}\s*", value.translate(PLAIN_SIGNS)):
        return int(value.translate(PLAIN_SIGNS))
    return value


_Whole = Annotated[int, BeforeValidator(_unquoted)]


def _lowered_names(table: Any) -> Any:
    """A word processor starts each line with a capital."""
    if not isinstance(table, dict):
        return table
    lowered = {}
    for name, value in table.items():
        if name.lower() in lowered:
            raise ValueError(f"{name.lower()[:30]!r} is there twice.")
        lowered[name.lower()] = value
    return lowered


def _text(most: int) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, min_length=1, max_length=most)


class _Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)


class LessonStep(_Table):
    do: Annotated[Literal["tell", "watch", "together", "alone"], BeforeValidator(_as_id)]
    say: Annotated[str, _text(100)] | None = None
    cards: Annotated[str, AfterValidator(_cards)] | None = None
    sum: Annotated[str, AfterValidator(_sum)] | None = None
    missing: Annotated[str, AfterValidator(_missing)] | None = None
    scorecard: Annotated[list[_Whole], AfterValidator(_scorecard)] | None = None
    lower: Annotated[list[_Whole], AfterValidator(_two_scores)] | None = None
    gap: Annotated[list[_Whole], AfterValidator(_two_scores)] | None = None
    make: Annotated[int, Field(ge=1, le=10), BeforeValidator(_unquoted)] | None = None

    @property
    def questions(self) -> int:
        if self.do == "tell":
            return 0
        return len(self.scorecard) - 1 if self.scorecard else self.make or 1

    @model_validator(mode="after")
    def _has_one_thing_to_show(self) -> Self:
        given = [name for name in _CONTENTS if getattr(self, name) is not None]
        if self.do != "tell" and len(given) != 1:
            raise ValueError(f"Give exactly one of: {', '.join(_CONTENTS)}.")
        if self.do == "tell" and (not self.say or set(given) - {"cards"}):
            raise ValueError('A "tell" step has say, and may have cards, but nothing else.')
        return self


class Lesson(_Table):
    format: _Whole
    title: Annotated[str, _text(40)]
    skill: Annotated[str, BeforeValidator(_as_id), AfterValidator(_skill)] | None = None
    common_core: list[str] = []
    england: str = ""
    after: list[str] = []
    steps: list[Annotated[LessonStep, BeforeValidator(_lowered_names)]] = Field(max_length=30)

    @property
    def questions(self) -> int:
        return sum(step.questions for step in self.steps)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if not 1 <= self.questions <= MOST_QUESTIONS:
            raise ValueError(
                f"steps: A lesson has 1 to {MOST_QUESTIONS} questions, not {self.questions}."
            )
        if self.skill is None and any(step.make for step in self.steps):
            raise ValueError("skill: A lesson that uses make must name the skill to make sums for.")
        return self


def parse_lesson(text: str) -> Lesson:
    """Raises ValueError with one line, which starts with the field or the line at fault."""
    table = _lowered_names(_toml(text))
    # First, because the rest of a newer file would only give misleading errors.
    if (stated := _unquoted(table.get("format"))) != FORMAT:
        newer = isinstance(stated, int) and stated > FORMAT
        advice = (
            "This file needs a newer Golf Learn." if newer else "Start the file with format = 1"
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
    raise ValueError(
        f"line {number}: {lines[number - 1].strip()[:50]!r} cannot be read. "
        f"Check its quotes and brackets. ({fault.partition(' (at ')[0][:80]})"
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
_PLAIN = {
    "missing": "This is missing.",
    "extra_forbidden": "A lesson has no such field here. Check its spelling.",
    "string_type": 'Write this in quotes, "like this".',
    "int_type": "Write a whole number, in digits.",
    "list_type": "Write a list, in square brackets.",
    "model_type": "Start each step with a line that says [[steps]].",
}
