"""The plan of a unit: its lessons in order with their notes, then their sheets, then the keys."""

from collections.abc import Sequence
from dataclasses import replace

from golf_learn.printing.names import printable
from golf_learn.printing.pdf import Document, Values
from golf_learn.printing.sheet import Handout
from golf_learn.printing.worksheets import worksheets
from golf_learn.tutor.lessons import Lesson
from golf_learn.words import say, translate


def unit_plan(unit: str, lessons: Sequence[tuple[Lesson, Handout]]) -> Document:
    sheets, title = worksheets([handout for _, handout in lessons]), plan_title(unit)
    plan = {
        "title": translate(f"learn.unit.{unit}"),
        "about": translate("sheets.plan.about", count=len(lessons)),
        "how": translate("sheets.plan.how"),
        "lessons": [_lesson(lesson, handout) for lesson, handout in lessons],
    }
    return replace(sheets, values=sheets.values | {"title": title, "plan": plan})


def plan_title(unit: str) -> str:
    return translate("sheets.plan.title", unit=translate(f"learn.unit.{unit}"))


def _lesson(lesson: Lesson, handout: Handout) -> Values:
    notes = lesson.note
    if example := handout.sheet.example:
        notes["example"] = say(example.question.answered(example.question.answer))
    return {
        "title": printable(lesson.title),
        "levels": printable(lesson.levels),
        "sheet": translate("sheets.plan.sheet", code=handout.code),
        "notes": [
            [translate(f"sheets.plan.note.{part}"), printable(text)] for part, text in notes.items()
        ],
    }
