"""A class's results in one check-up, counted from the answers to each of its forms."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from golf_learn.people.players import settings_of
from golf_learn.records import check_ups
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.tutor.check_ups import (
    CheckUp,
    CheckUpQuestion,
    Given,
    first_lesson,
    forms_of,
    is_right,
    next_question,
)
from golf_learn.tutor.check_ups import check_ups as every_check_up
from golf_learn.tutor.mistakes import name_mistakes

Marked = Literal["right", "wrong", "not-yet", "not-asked"]
_SHARED_BY = 2  # children, before a wrong answer is worth a teacher's look


@dataclass(frozen=True)
class Score:
    """One child, in one form."""

    form: CheckUp
    given: Given
    at: datetime
    on_paper: bool
    finished: bool

    @property
    def right(self) -> int:
        return sum(is_right(asked, self.given) for asked in self.form.questions)

    @property
    def start(self) -> str | None:
        """The lesson that the opening check-up points to."""
        is_placed = self.form.is_opening and self.finished
        return first_lesson(self.form, self.given) if is_placed else None

    def marked(self, asked: CheckUpQuestion) -> Marked:
        if asked.number not in self.given:
            return "not-asked"
        if self.given[asked.number] is None:
            return "not-yet"
        return "right" if is_right(asked, self.given) else "wrong"

    def sign(self, first: CheckUpQuestion) -> Marked | Literal["one-of-two"]:
        """For a question together with any second chance at it."""
        marks = {self.marked(asked) for asked in self.form.row_of(first)} - {"not-asked"}
        if len(marks) > 1:
            return "one-of-two" if "right" in marks else "wrong"
        return next(iter(marks), "not-asked")

    def came_after(self, other: "Score") -> bool:
        """For certain: a paper is dated by its entry, which may be days after it was written."""
        return not self.on_paper and self.at > other.at


class CommonAnswer(NamedTuple):
    answer: int
    children: int
    mistake: str | None  # the likeliest that fits it


@dataclass(frozen=True)
class QuestionCount:
    """One question, over everyone who was asked it."""

    asked: CheckUpQuestion
    answered: int
    wrong: dict[str, int]  # what each child gave
    not_yet: tuple[str, ...]

    @property
    def missed_by(self) -> list[str]:
        return [*self.wrong, *self.not_yet]

    @property
    def commonest(self) -> CommonAnswer | None:
        for answer, children in Counter(sorted(self.wrong.values())).most_common(1):
            if children >= _SHARED_BY:
                fits = name_mistakes(self.asked.question, answer)
                return CommonAnswer(answer, children, next(iter(fits), None))
        return None


@dataclass(frozen=True)
class FormResults:
    form: CheckUp
    scores: dict[str, Score]  # of each child who has begun it

    @property
    def finished(self) -> dict[str, Score]:
        return {child: score for child, score in self.scores.items() if score.finished}

    def count(self, asked: CheckUpQuestion) -> QuestionCount:
        given = {
            child: score.given[asked.number]
            for child, score in self.scores.items()
            if asked.number in score.given
        }
        wrong = {
            child: answer
            for child, answer in given.items()
            if answer is not None and not asked.question.accepts(answer)
        }
        not_yet = tuple(child for child, answer in given.items() if answer is None)
        return QuestionCount(asked, len(given), wrong, not_yet)

    def changes_since(self, before: "FormResults") -> dict[str, int]:
        """Only for children who finished both, and in that order."""
        then = before.finished
        return {
            child: score.right - then[child].right
            for child, score in self.finished.items()
            if child in then and not then[child].came_after(score)
        }


def results(db: Connection, unit: str, children: Sequence[Child]) -> list[FormResults]:
    """For each form in turn, with the children in the order given."""
    found = []
    for form in forms_of(unit):
        taken = check_ups.taken(db, form, [child.id for child in children])
        scores = {
            one.id: _score_of(one, form, taken[one.id]) for one in children if one.id in taken
        }
        found.append(FormResults(form, scores))
    return found


def scores_of(db: Connection, child: Child) -> dict[str, list[Score]]:
    """By check-up, of those that they have begun."""
    begun = check_ups.units_begun(db, [child.id])
    return {
        unit: [one.scores[child.id] for one in results(db, unit, [child]) if one.scores]
        for unit in every_check_up()
        if unit in begun
    }


def _score_of(child: Child, form: CheckUp, taken: check_ups.Taken) -> Score:
    waiting = next_question(form, taken.given, no_minus=settings_of(child).no_minus)
    return Score(form, taken.given, taken.at, taken.on_paper, taken.on_paper or waiting is None)
