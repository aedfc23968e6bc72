"""A grown-up's marks on a sheet, as answers in the child's progress."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from golf_learn.activities.outcome import NewAnswer
from golf_learn.people.players import relearn
from golf_learn.printing.sheet import Handout, Scaffolding, SheetItem
from golf_learn.records import children, sheets
from golf_learn.records.database import Connection
from golf_learn.tutor.questions import Question, Sum
from golf_learn.tutor.questions.sum import MOST_DIGITS
from golf_learn.tutor.reading import read_answer
from golf_learn.tutor.skills import skill_of


class Mark(NamedTuple):
    wrong: bool = False
    wrote: int | None = None


def read_marks(
    handout: Handout, entered: Sequence[tuple[bool, str]], reached: int, saved: Sequence[Mark]
) -> list[Mark]:
    """From the tick and the text beside each question, in a form that began as `saved`."""
    marks = []
    for place, (item, (ticked, typed)) in enumerate(zip(handout.sheet.items, entered, strict=True)):
        was = saved[place] if place < len(saved) else Mark()
        mark = read_mark(place + 1, item.question, ticked, typed)
        # Taking a tick off makes the sum right, though the old answer is still in its box.
        marks.append(Mark() if mark == was and not ticked else mark)
    # A slip in `reached` must not cost any marks, whether new or saved.
    if past := [
        str(number) for number, mark in enumerate(marks, 1) if number > reached and mark.wrong
    ]:
        *others, last = past
        which = f"Questions {', '.join(others)} and {last} are" if others else f"Question {last} is"
        raise ValueError(
            f"{which} marked, but they got only as far as question {reached}. "
            "Change that number, or take the marks off."
        )
    return marks[:reached]


def read_mark(number: int, question: Question, ticked: bool, typed: str) -> Mark:
    """A wrong answer that is typed in needs no tick as well."""
    if not typed.strip():
        return Mark(ticked)
    wrote = read_answer(typed)
    if wrote is None or abs(wrote) >= 10**MOST_DIGITS:
        raise ValueError(
            f"Question {number}: type a whole number of up to {MOST_DIGITS} digits, "
            "or else empty the box and tick the question as wrong."
        )
    if wrote == question.answer and ticked:
        raise ValueError(f"Question {number} is ticked as wrong, but what they wrote is right.")
    return Mark() if wrote == question.answer else Mark(True, wrote)


def save_marks(
    db: Connection, handout: Handout, child_id: str, marks: Sequence[Mark], now: datetime
) -> list[NewAnswer]:
    """One mark for each question, as far as the child got. They replace any earlier ones."""
    child = children.load(db, child_id)
    if child is None:
        raise ValueError("That child has been deleted.")
    if handout.child_id not in (None, child_id):
        raise ValueError("This sheet was made for another child.")
    answers = list(_answers(handout, child_id, marks))
    sheets.replace_marks(db, handout.code, child_id, answers, now)
    relearn(db, child)
    return answers


def saved_marks(db: Connection, handout: Handout, child_id: str) -> list[Mark]:
    found = sheets.marked(db, handout.code, child_id)
    marks = []
    for number, item in enumerate(handout.sheet.items[: len(found)], 1):
        wrote = next(iter(found.get(_answer_id(handout, number), ())), None)
        marks.append(Mark() if wrote == item.question.answer else Mark(True, wrote))
    return marks


def _answer_id(handout: Handout, number: int) -> str:
    return f"paper-{handout.code}-{number:04}"


def _answers(handout: Handout, child_id: str, marks: Sequence[Mark]) -> Iterator[NewAnswer]:
    before = Mark()
    for number, (item, mark) in enumerate(zip(handout.sheet.items, marks, strict=False), 1):
        question = item.question
        wrote = mark.wrote if mark.wrong else question.answer
        # After a wrong total, the sum that the child really did starts from that total.
        follows = item.carries_on and mark.wrote is not None
        if follows and before.wrote is not None and isinstance(question, Sum):
            question = Sum(before.wrote, question.rest)
        right, supports = (
            wrote == question.answer,
            _supports(item, item.support(handout.sheet.support)),
        )
        yield NewAnswer(
            child_id=child_id,
            id=_answer_id(handout, number),
            source="paper",
            source_id=handout.code,
            kind=question.kind,
            question=question.text,
            skill=skill_of(question),
            tries=() if wrote is None else (wrote,),
            supports=supports,
            rung=0,
            solved=right,
            unaided=right and "picture" not in supports,
        )
        before = mark


def _supports(item: SheetItem, support: Scaffolding) -> tuple[str, ...]:
    if item.form == "hands":
        return ("values",) if support == "most" else ()
    drawn = item.form in ("frames", "line", "blocks") and support != "none"
    return ("picture",) if drawn or (support == "most" and item.form != "scorecard") else ()
