"""Work that a grown-up sets for some children: setting it, taking it back, and noting it done.

A new kind needs its word in `WorkKind`, its `title`, and its start in `play/my_work.py`. Whatever
plays it calls `finish` at its end.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, assert_never, cast, get_args

from golf_learn.game.rules import RULE_SETS
from golf_learn.records import children
from golf_learn.records import set_work as stored
from golf_learn.records.database import Connection
from golf_learn.records.set_work import Assignment
from golf_learn.tutor.check_ups import check_up_named, forms_of
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.memory.schedule import day_number
from golf_learn.tutor.skills import SKILLS
from golf_learn.words import translate
from golf_learn.words.check_ups import full_title

WorkKind = Literal["lesson", "unit", "course", "practice", "check-up"]
KINDS: tuple[WorkKind, ...] = get_args(WorkKind)


@dataclass(frozen=True)
class Work:
    kind: WorkKind
    what: str  # the id of a lesson, a unit, a rule set or a skill, or a check-up's name


def title(work: Work, course: Mapping[str, Lesson]) -> str | None:
    """None if there is no such thing, as when a teacher's own lesson file has been removed."""
    what = work.what
    match work.kind:
        case "lesson":
            return course[what].title if what in course else None
        case "unit":
            return translate(f"learn.unit.{what}") if lessons_in(work, course) else None
        case "course":
            return translate(f"rules.{what}.title") if what in RULE_SETS else None
        case "practice":
            return translate(f"skills.{what}.title") if what in SKILLS else None
        case "check-up":
            return full_title(form) if (form := check_up_named(what)) else None
    assert_never(work.kind)


def lessons_in(work: Work, course: Mapping[str, Lesson]) -> list[str]:
    if work.kind == "unit":
        return [name for name, lesson in course.items() if lesson.unit == work.what]
    return [work.what] if work.kind == "lesson" else []


def work_of(one: Assignment) -> Work:
    return Work(cast("WorkKind", one.kind), one.what)


def set_work(db: Connection, child_ids: Iterable[str], work: Work, now: datetime) -> None:
    """A child who has it waiting keeps their place in it. One who has done it does it afresh."""
    for child_id in child_ids:
        for replaced in _replaced_by(work):
            take_back(db, [child_id], replaced)
        if (old := _find(db, child_id, work)) and old.is_waiting:
            stored.save(db, replace(old, set_at=now))
        elif children.load(db, child_id):  # another tab may have deleted them
            stored.save(db, Assignment(child_id, work.kind, work.what, now))


def take_back(db: Connection, child_ids: Iterable[str], work: Work) -> None:
    """From those who have not done it. Their answers stay."""
    for child_id in child_ids:
        if (one := _find(db, child_id, work)) and one.is_waiting:
            stored.save(db, replace(one, taken_back=True))


def forget(db: Connection, child_id: str, work: Work) -> None:
    """As if it had never been set, once the answers to it have been cleared."""
    if one := _find(db, child_id, work):
        stored.save(db, replace(one, begun_at=None, done_at=None, taken_back=True))


def assignments(db: Connection, child_ids: Collection[str]) -> list[Assignment]:
    """What is waiting or done. The latest day's comes first, in the order in which it was set."""
    return _in_order(stored.of_children(db, child_ids))


def waiting(db: Connection, child_id: str) -> list[Assignment]:
    return [one for one in _in_order(stored.of_child(db, child_id)) if one.is_waiting]


def begin(db: Connection, child_id: str, work: Work, now: datetime) -> bool:
    """Whether it was waiting, and this is the first time that the child has opened it."""
    one = _find(db, child_id, work)
    if one is None or not one.is_waiting or one.begun_at:
        return False
    stored.save(db, replace(one, begun_at=now))
    return True


def finish(db: Connection, child_id: str, work: Work, now: datetime) -> None:
    """Does nothing unless it is waiting, so call it however the child came to the activity."""
    if (one := _find(db, child_id, work)) and one.is_waiting:
        stored.save(db, replace(one, begun_at=one.begun_at or now, done_at=now))


def finish_lessons(
    db: Connection,
    child_id: str,
    ended: Collection[str],
    course: Mapping[str, Lesson],
    now: datetime,
    *,
    flag: bool,
    kinds: Collection[WorkKind] = ("lesson", "unit"),
) -> None:
    """A lesson is done at its end, flag or no flag. A flag from a later go is still noted."""
    for one in _in_order(stored.of_child(db, child_id)):
        wanted = set(lessons_in(work_of(one), course)) if one.kind in kinds else set()
        if not (these := wanted & set(ended)):
            continue
        played, flagged = one.played | these, one.flagged | these if flag else one.flagged
        if one.is_waiting or flagged != one.flagged:
            further = replace(one, begun_at=one.begun_at or now, played=played, flagged=flagged)
            stored.save(db, replace(further, done_at=now) if played >= wanted else further)


def _replaced_by(work: Work) -> list[Work]:
    """A check-up's other forms. A child who was away must not take Before once it is After."""
    form = check_up_named(work.what) if work.kind == "check-up" else None
    others = forms_of(form.unit) if form else ()
    return [Work(work.kind, other.name) for other in others if other != form]


def _find(db: Connection, child_id: str, work: Work) -> Assignment | None:
    return next((one for one in stored.of_child(db, child_id) if work_of(one) == work), None)


def _in_order(found: Iterable[Assignment]) -> list[Assignment]:
    kept = (one for one in found if one.kind in KINDS and (one.done_at or not one.taken_back))
    return sorted(kept, key=lambda one: (-day_number(one.set_at), one.set_at, one.kind, one.what))
