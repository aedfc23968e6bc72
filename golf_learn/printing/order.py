"""What a sheet is to be, before its questions are chosen."""

from dataclasses import dataclass

from golf_learn.printing import MOST_SUMS
from golf_learn.printing.grading import Numbers
from golf_learn.printing.sheet import Paper, Scaffolding
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.skills import SKILLS
from golf_learn.tutor.skills.skill import Form


@dataclass(frozen=True)
class Order:
    skills: tuple[str, ...] = ()
    forms: tuple[Form, ...] = ()  # none means the usual ones
    count: int | None = None  # None fills one page
    support: Scaffolding = "some"
    paper: Paper = "a4"
    key: bool = True
    warm_up: str | None = None  # an easy skill to begin with
    mistakes: tuple[str, ...] = ()  # to practise, and for Birdie to make
    signed: bool = True  # whether 2 − 5 may be written 2 + (−5)
    lesson: Lesson | None = None  # in place of skills and forms
    homework: bool = False
    level: Numbers = "usual"
    challenge: str | None = None  # a skill that they are sure of, to end with in place of a warm-up
    way: str = ""  # of working, that answers their mistake
    no_minus: bool = False  # in a lesson's cards and made-up sums

    def __post_init__(self) -> None:
        if not (self.skills or self.lesson):
            raise ValueError("Choose at least one skill.")
        for skill in self.skills:
            if skill not in SKILLS:
                raise ValueError(f"Unknown skill {skill[:30]!r}. Choose from: {', '.join(SKILLS)}.")
        if self.count is not None and not 1 <= self.count <= MOST_SUMS:
            raise ValueError(f"A sheet has 1 to {MOST_SUMS:,} sums.")
