"""The work that a grown-up has set, as the child meets it. It is offered, and never required."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, assert_never

from golf_learn.activities.scene import Content, Progress, Scene
from golf_learn.course import lesson_files
from golf_learn.game.rules import RULE_SETS, Showcase
from golf_learn.people import set_work
from golf_learn.people.set_work import Work
from golf_learn.play import course_map, games, learning
from golf_learn.play.course_map import MapLesson
from golf_learn.play.places import EndOldGame, InCheckUp, Place
from golf_learn.play.visit import Visit
from golf_learn.records.set_work import Assignment
from golf_learn.tutor.check_ups import OPENING
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.messages import message
from golf_learn.words import translate
from golf_learn.words.check_ups import unit_title

MOST_SHOWN = 4  # the rest come up as these are done
_ICONS = {"lesson": "learn", "unit": "learn", "practice": "practise", "check-up": "check-up"}


class WorkCard(NamedTuple):
    """For a child who cannot read, it shows a course's place, or else its icon and any sign."""

    work: Work
    title: str
    icon: str
    lesson: MapLesson | None  # whose sign it shows. In a unit, the one that comes next
    place: Showcase | None
    progress: Progress | None  # through a unit


@dataclass(frozen=True)
class WorkChoice(Content):
    template = "work"
    cards: dict[str, WorkCard]  # by tap


def cards(visit: Visit) -> list[WorkCard]:
    waiting = set_work.waiting(visit.db, visit.player.id)
    course = lesson_files.course(visit.site.folder) if waiting else {}
    found = (_card(visit, one, course) for one in waiting)
    return [card for card in found if card][:MOST_SHOWN]


def scene(visit: Visit) -> Scene[Place] | None:
    """None when nothing is waiting, as it may have been taken back since the child came here."""
    shown = {f"work:{card.work.kind}/{card.work.what}": card for card in cards(visit)}
    if not shown:
        return None
    first, *others = shown.values()
    code = "work.several" if others else "work.one"
    said = message(code, name=visit.player.called, title=first.title)
    taps = {tap: partial(start, visit, card) for tap, card in shown.items()}
    return Scene(WorkChoice(shown), said, taps)


def start(visit: Visit, card: WorkCard) -> Place:
    place = _open(visit, card)
    if not isinstance(place.screen, EndOldGame):  # where they may yet say no
        set_work.begin(visit.db, visit.player.id, card.work, visit.now)
    return place


def _open(visit: Visit, card: WorkCard) -> Place:
    work = card.work
    match work.kind:
        case "lesson" | "unit":
            return learning.start_lesson(visit, card.lesson.id if card.lesson else None)
        case "course":
            return games.play_course(visit, work.what)
        case "practice":
            return learning.start_practice(visit, work.what)
        case "check-up":
            return visit.to(InCheckUp(work.what))
    assert_never(work.kind)


def _card(visit: Visit, one: Assignment, course: Mapping[str, Lesson]) -> WorkCard | None:
    work = set_work.work_of(one)
    if (title := set_work.title(work, course)) is None:
        return None
    names = set_work.lessons_in(work, course)
    if work.kind == "practice" and work.what in course:  # a skill's own lesson has its id
        names = [work.what]
    if work.kind == "check-up":  # "before" and "after" are the grown-up's business
        unit = work.what.partition(" ")[0]
        title = translate("check_up.title")
        if unit != OPENING:
            title = translate("check_up.title-of", unit=unit_title(unit))
            names = set_work.lessons_in(Work("unit", unit), course)[:1]
    lesson = progress = None
    if names:
        name = next((name for name in names if name not in one.played), names[-1])
        lesson = course_map.hole(name, names.index(name) + 1, course[name], visit.player)
    if work.kind == "unit":
        progress = Progress(len(one.played & set(names)), len(names))
    place = RULE_SETS[work.what].showcase if work.kind == "course" else None
    return WorkCard(work, title, _ICONS.get(work.kind, "for-you"), lesson, place, progress)
