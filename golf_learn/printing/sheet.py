"""A worksheet as plain values, and the form in which it is stored."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, get_args

from golf_learn.tutor.questions import Question, from_text
from golf_learn.tutor.skills import SKILLS
from golf_learn.tutor.skills.skill import Form

Paper = Literal["a4", "letter"]
Scaffolding = Literal["most", "some", "none"]

PAPERS: tuple[Paper, ...] = get_args(Paper)
SUPPORTS: tuple[Scaffolding, ...] = get_args(Scaffolding)
FORMS: tuple[Form, ...] = get_args(Form)

FORMAT = 2  # the newest. It only adds fields, each left out of a sheet that does not need it.


def usual_paper(locale: str) -> Paper:
    return "letter" if locale.upper().endswith(("-US", "-CA", "-MX", "-PH")) else "a4"


@dataclass(frozen=True)
class SheetItem:
    """One numbered question."""

    question: Question
    form: Form
    slip: tuple[str, int] | None = None  # a mistake and its answer: Birdie's, or one to watch for
    carries_on: bool = False  # from the answer before it, on the same scorecard
    warm_up: bool = False
    challenge: bool = False
    way: str = ""  # of working it, that its lesson teaches
    says: str = ""  # its lesson's words: the last of an example's steps, or the task over a sum

    def support(self, chosen: Scaffolding) -> Scaffolding:
        """A warm-up is easy enough to need none, and a challenge is meant to have none."""
        return "none" if self.warm_up or self.challenge else chosen


class FamilyNote(NamedTuple):
    aim: str
    words: str
    game: str


@dataclass(frozen=True)
class Sheet:
    """It holds no name, so that nothing of a child outlives their own rows."""

    skills: tuple[str, ...]
    example: SheetItem | None
    items: tuple[SheetItem, ...]
    support: Scaffolding = "some"
    paper: Paper = "a4"
    key: bool = True
    lesson: str = ""  # its title. The sheet outlives any change to the lesson's file.
    note: FamilyNote | None = None  # for homework


@dataclass(frozen=True)
class Handout:
    """A sheet as it is handed to someone."""

    sheet: Sheet
    code: str = ""
    name: str = ""
    animal: str = ""
    child_id: str | None = None


def to_content(sheet: Sheet) -> dict[str, Any]:
    """Every later release must read this, so a released format never changes."""
    added = _given(lesson=sheet.lesson, note=sheet.note and list(sheet.note))
    first = not added and sheet.example and not any(map(_added, (sheet.example, *sheet.items)))
    return added | {
        "format": 1 if first else FORMAT,
        "skills": list(sheet.skills),
        "support": sheet.support,
        "paper": sheet.paper,
        "key": sheet.key,
        "example": sheet.example and _stored(sheet.example),
        "items": [_stored(item) for item in sheet.items],
    }


def from_content(content: Any) -> Sheet:
    try:
        if content["format"] <= FORMAT:
            return _read_sheet(content)
    except (LookupError, TypeError, ValueError):
        raise ValueError("This sheet's record is damaged, so it cannot be opened.") from None
    raise ValueError("This sheet was made by a newer Golf Learn. Update this one to open it.")


def _given(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _added(item: SheetItem) -> dict[str, Any]:
    """Since the first format."""
    return _given(way=item.way, challenge=item.challenge, says=item.says)


def _stored(item: SheetItem) -> dict[str, Any]:
    return _added(item) | {
        "kind": item.question.kind,
        "question": item.question.text,
        "form": item.form,
        "slip": item.slip and list(item.slip),
        "carries_on": item.carries_on,
        "warm_up": item.warm_up,
    }


def _read_sheet(content: Any) -> Sheet:
    return Sheet(
        tuple(SKILLS[skill].id for skill in content["skills"]),
        None if content["example"] is None else _read_item(content["example"]),
        tuple(map(_read_item, content["items"])),
        SUPPORTS[SUPPORTS.index(content["support"])],
        PAPERS[PAPERS.index(content["paper"])],
        bool(content["key"]),
        lesson=str(content.get("lesson", "")),
        note=FamilyNote(*map(str, content["note"])) if "note" in content else None,
    )


def _read_item(stored: Any) -> SheetItem:
    slip = stored["slip"]
    return SheetItem(
        from_text(stored["kind"], stored["question"]),
        FORMS[FORMS.index(stored["form"])],
        (str(slip[0]), int(slip[1])) if slip else None,
        bool(stored["carries_on"]),
        bool(stored["warm_up"]),
        challenge=bool(stored.get("challenge")),
        way=str(stored.get("way", "")),
        says=str(stored.get("says", "")),
    )
