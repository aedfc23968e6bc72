"""The fields of a lesson and of its steps."""

import re
import unicodedata
from collections.abc import Callable, Collection
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    model_validator,
)

from golf_learn.tutor.lessons.contents import FIELDS, QUESTIONS, Run, run_of, scores
from golf_learn.tutor.reading import PLAIN_SIGNS
from golf_learn.tutor.skills import SKILLS
from golf_learn.tutor.ways import WAYS

FORMAT = 2  # the newest. Each only adds to the one before, so one reader serves them all.
MOST_QUESTIONS = 20
# In the order of the map. The last is for a teacher's lessons that belong in no other.
UNITS = (
    "cards-and-counting", "up-to-10", "tens-and-ones", "up-to-20", "no-trade", "add-with-a-trade",
    "take-away-with-a-trade", "hundreds", "below-zero", "stories", "our-own",
)  # fmt: skip
_CONTENTS = (*FIELDS, "make")
_SHOWN = ("cards", "sum", "scorecard", "lower")  # what a "tell" step may have
_PROSE = (
    "title",
    "sign",
    "aim",
    "words",
    "usual_slip",
    "with_cards",
    "sheet_says",
    "sheet_task",
    "say",
    "tip",
)


def _one_of(known: Collection[str], what: str) -> AfterValidator:
    def check(name: str) -> str:
        if name not in known:
            raise ValueError(f"Unknown {what} {name[:30]!r}. Choose from: {', '.join(known)}.")
        return name

    return AfterValidator(check)


def _run(value: object, info: ValidationInfo) -> Run:
    return run_of(str(info.field_name), value)


def _as_id(value: object) -> object:
    """Typed as a sentence, such as Make ten, it still means make-ten."""
    if not isinstance(value, str):
        return value
    return "-".join(re.findall(r"\w+", unicodedata.normalize("NFKC", value).lower()))


def unquoted(value: object) -> object:
    if isinstance(value, str) and re.fullmatch(r"\s*-?\d{1,6}\s*", value.translate(PLAIN_SIGNS)):
        return int(value.translate(PLAIN_SIGNS))
    return value


_Whole = Annotated[int, BeforeValidator(unquoted)]


def lowered_names(table: Any) -> Any:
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


def _changed(table: _Table, change: Callable[[str], str]) -> dict[str, str]:
    return {name: change(text) for name, text in table if name in _PROSE and text}


_Run = Annotated[Run, BeforeValidator(_run)]
_Way = Annotated[str, BeforeValidator(_as_id), _one_of(WAYS, "method")]
_Note = Annotated[str, _text(500)]
Doing = Literal["tell", "watch", "together", "look", "alone", "check"]


class LessonStep(_Table):
    do: Annotated[Doing, BeforeValidator(_as_id)]
    say: Annotated[str, _text(100)] | None = None
    tip: Annotated[str, _text(60)] | None = None
    method: _Way | None = None
    cards: _Run | None = None
    sum: _Run | None = None
    missing: _Run | None = None
    scorecard: _Run | None = None
    lower: _Run | None = None
    gap: _Run | None = None
    spots: _Run | None = None
    build: _Run | None = None
    line: _Run | None = None
    split: _Run | None = None
    true_or_false: _Run | None = None
    choose: _Run | None = None
    mistake: _Run | None = None
    story: _Run | None = None
    which_sum: _Run | None = None
    make: Annotated[int, Field(ge=1, le=10), BeforeValidator(unquoted)] | None = None

    @property
    def given(self) -> list[str]:
        return [name for name in _CONTENTS if getattr(self, name) is not None]

    @property
    def run(self) -> Run:
        return next(filter(None, (getattr(self, name) for name in FIELDS)), ())

    @property
    def questions(self) -> int:
        if self.do == "tell":
            return 0
        if self.scorecard:
            return sum(max(len(scores(go)) for go in goes) - 1 for goes in self.scorecard)
        return self.make or len(self.run)

    @model_validator(mode="after")
    def _has_one_thing_to_show(self) -> Self:
        if self.do != "tell" and len(self.given) != 1:
            raise ValueError(f"Give exactly one of: {', '.join(_CONTENTS)}.")
        if self.do == "tell" and (not self.say or self.given[1:] or set(self.given) - {*_SHOWN}):
            raise ValueError(f'A "tell" step has say, and may show one of: {", ".join(_SHOWN)}.')
        if self.do == "tell" and len(self.run) > (3 if self.sum else 1):
            raise ValueError('A "tell" step shows up to 3 sums, or one of anything else.')
        if self.say and self.tip:
            raise ValueError("Give say or tip, but not both.")
        return self


def _a_sum(text: str) -> str:
    QUESTIONS["sum"](text)
    return text


class Lesson(_Table):
    format: _Whole
    title: Annotated[str, _text(40)]
    skill: Annotated[str, BeforeValidator(_as_id), _one_of(SKILLS, "skill")] | None = None
    unit: Annotated[str, BeforeValidator(_as_id), _one_of(UNITS, "unit")] | None = None
    method: _Way | None = None
    sign: Annotated[str, _text(16)] | None = None
    common_core: list[str] = []
    england: str = ""
    after: list[str] = []
    # The note for the grown-up.
    aim: _Note | None = None
    words: _Note | None = None
    usual_slip: _Note | None = None
    with_cards: _Note | None = None
    # For its printed sheet.
    sheet_sum: Annotated[str, _text(30), AfterValidator(_a_sum)] | None = None
    sheet_says: Annotated[str, _text(120)] | None = None
    sheet_task: Annotated[str, _text(60)] | None = None
    steps: list[Annotated[LessonStep, BeforeValidator(lowered_names)]] = Field(max_length=30)

    @property
    def questions(self) -> int:
        return sum(step.questions for step in self.steps)

    @property
    def note(self) -> dict[str, str]:
        """For the grown-up: the parts that are written, by name."""
        parts = ("aim", "words", "usual_slip", "with_cards")
        return {part: text for part in parts if (text := getattr(self, part))}

    @property
    def levels(self) -> str:
        return " · ".join(filter(None, (self.england, ", ".join(self.common_core))))

    def with_text(self, change: Callable[[str], str]) -> Self:
        """With everything that is said or read passed through `change`."""
        steps = [step.model_copy(update=_changed(step, change)) for step in self.steps]
        return self.model_copy(update={**_changed(self, change), "steps": steps})

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if not 1 <= self.questions <= MOST_QUESTIONS:
            raise ValueError(
                f"steps: A lesson has 1 to {MOST_QUESTIONS} questions, not {self.questions}."
            )
        if self.skill is None and any(step.make for step in self.steps):
            raise ValueError("skill: A lesson that uses make must name the skill to make sums for.")
        return self
