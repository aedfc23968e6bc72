"""The forms of each check-up, from `blueprints.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from golf_learn.tutor.questions import Question, from_text

OPENING = "opening"  # in place of a unit: the one across them all
_LETTERS = "ABC"


class CheckUpQuestion(NamedTuple):
    number: int  # from 1
    lesson: str  # that teaches it
    question: Question
    second_chance: bool = False  # at what the one before it asks


@dataclass(frozen=True)
class CheckUp:
    """One form. Everyone who takes it has the same questions."""

    unit: str
    letter: str
    questions: tuple[CheckUpQuestion, ...]
    beyond: str | None = None  # the opening's: where to start after getting it all right

    @property
    def name(self) -> str:
        """Stored with set work and with each answer."""
        return f"{self.unit} {self.letter}"

    @property
    def is_opening(self) -> bool:
        return self.unit == OPENING

    @property
    def on_paper(self) -> tuple[CheckUpQuestion, ...]:
        """Paper cannot tell who needs a second chance."""
        return tuple(one for one in self.questions if not one.second_chance)

    def row_of(self, asked: CheckUpQuestion) -> list[CheckUpQuestion]:
        """It, and its second chance if it has one."""
        following = self.questions[asked.number :][:1]
        return [asked, *(one for one in following if one.second_chance)]


def check_ups() -> list[str]:
    """The opening one, and then each unit that has one."""
    return [OPENING, *_blueprints()["units"]]


@cache
def forms_of(unit: str) -> tuple[CheckUp, ...]:
    """The first is for before teaching, and the others for after. Raises KeyError."""
    if unit == OPENING:
        return (_opening(),)
    rows = list(enumerate(_blueprints()["units"][unit], 1))
    return tuple(
        CheckUp(
            unit,
            letter,
            tuple(
                CheckUpQuestion(number, lesson, from_text(kind, texts[form]))
                for number, (lesson, kind, *texts) in rows
            ),
        )
        for form, letter in enumerate(_LETTERS)
    )


def check_up_named(name: str) -> CheckUp | None:
    unit = name.partition(" ")[0]
    forms = forms_of(unit) if unit in check_ups() else ()
    return next((form for form in forms if form.name == name), None)


def _opening() -> CheckUp:
    blueprint, questions = _blueprints()[OPENING], list[CheckUpQuestion]()
    for lesson, kind, *texts in blueprint["rows"]:
        for chance, text in enumerate(texts):
            asked = CheckUpQuestion(len(questions) + 1, lesson, from_text(kind, text), bool(chance))
            questions.append(asked)
    return CheckUp(OPENING, _LETTERS[0], tuple(questions), blueprint["beyond"])


@cache
def _blueprints() -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "blueprints.toml").read_text(encoding="utf-8"))
