"""The course map, lessons and practice."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

from golf_learn.activities import lesson, practice
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.rounds import Round
from golf_learn.activities.scene import Content, Scene
from golf_learn.course import lesson_files
from golf_learn.game.cards import Card
from golf_learn.people.players import record
from golf_learn.pictures import course_map
from golf_learn.play.notice import Notice
from golf_learn.play.paging import paged
from golf_learn.play.places import Course, Home, InLesson, InPractice, Place
from golf_learn.play.visit import Visit
from golf_learn.records import activities
from golf_learn.records.tables import new_id
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.messages import message

PRACTICE = "practice"


class MapLesson(NamedTuple):
    """A lesson on the map. Its sign is its first worked example, for a child who cannot read."""

    id: str
    number: int
    title: str
    cards: tuple[Card, ...]
    sum: str
    done: bool
    stretch: bool


@dataclass(frozen=True)
class CourseMap(Content):
    template = "course"
    lessons: list[MapLesson]
    glowing: str  # the id of the lesson to do next
    layouts: dict[str, course_map.MapLayout]  # by the shape of the screen


def course(visit: Visit, at: Course) -> Scene[Place]:
    player, found = visit.player, lesson_files.course(visit.site.folder)
    glowing, names = lesson.up_next(found, player), list(found)
    if at.page is None:
        at = Course(names.index(glowing) // course_map.PLACES)
    on_page, turning = paged(visit, at, names, course_map.PLACES)
    holes = [_hole(visit, name, names.index(name) + 1, found[name]) for name in on_page]
    said = message("learn.course.next", title=found[glowing].title)
    if glowing not in on_page:
        said = message("learn.course.any")
    elif player.settings.focus is None and set(names) <= set(player.profile.lessons_done):
        said = message("learn.course.all-done")
    layouts = {
        "wide": course_map.layout(course_map.WIDE),
        "tall": course_map.layout(course_map.TALL),
    }
    taps = {f"lesson:{name}": partial(start_lesson, visit, name) for name in on_page}
    return Scene(CourseMap(holes, glowing, layouts), said, taps).offering(turning)


def start_lesson(visit: Visit, lesson_id: str | None = None) -> Place:
    """With no id, the one that glows. A lesson left half way carries on."""
    found = lesson_files.course(visit.site.folder)
    name = lesson_id or lesson.up_next(found, visit.player)
    if name not in found:
        return visit.to(Course())
    saved = activities.load(visit.db, visit.player.id, _kind(name))
    if saved.round is None or saved.round.finished:
        state = lesson.start(new_id(), name, found[name], visit.player, visit.rng)
        activities.save(visit.db, visit.player.id, _kind(name), state, saved.version)
    return visit.to(InLesson(name))


def start_practice(visit: Visit) -> Place:
    saved = activities.load(visit.db, visit.player.id, PRACTICE)
    if saved.round is None or saved.round.finished:
        state = practice.start(new_id(), visit.player, visit.rng)
    else:
        state = practice.carry_on(saved.round, new_id(), visit.player, visit.rng)
    if state != saved.round:
        activities.save(visit.db, visit.player.id, PRACTICE, state, saved.version)
    return visit.to(InPractice())


def lesson_screen(visit: Visit, at: InLesson) -> Scene[Place]:
    scene = _saved_round(visit, _kind(at.id))
    leave = "course" if isinstance(scene.shows, lesson.LessonDone) else "back"
    return scene.offering({leave: partial(visit.to, Course())})


def practice_screen(visit: Visit) -> Scene[Place]:
    scene = _saved_round(visit, PRACTICE)
    if not isinstance(scene.shows, practice.PracticeDone):
        return scene
    return scene.offering(
        {"again": partial(start_practice, visit), "done": partial(visit.to, Home())}
    )


def _kind(lesson_id: str) -> str:
    return f"lesson {lesson_id}"


def _hole(visit: Visit, name: str, number: int, found: Lesson) -> MapLesson:
    asked = [step for step in found.steps if step.do != "tell"]
    step = next((step for step in asked if step.do == "watch"), asked[0])
    sign = next(lesson.items_of(step, found, visit.player, Random(name), [])).question
    cards, text = (sign.hand.cards, "") if sign.hand else ((), sign.written)
    done = name in visit.player.profile.lessons_done
    return MapLesson(name, number, found.title, cards, text, done, lesson.is_stretch(found))


def _saved_round(visit: Visit, kind: str) -> Scene[Place]:
    saved = activities.load(visit.db, visit.player.id, kind)

    def save(outcome: Outcome[Round]) -> Place:
        activities.save(visit.db, visit.player.id, kind, outcome.state, saved.version)
        record(visit.db, outcome, visit.now)
        return visit.place

    if saved.round is None:
        taps = {"next": partial(visit.to, Home())}
        return Scene(Notice(), message("learn.gone"), taps, mood="kind")
    if saved.round.lesson:
        scene = lesson.scene(saved.round, visit.player)
    else:
        scene = practice.scene(saved.round, visit.player, visit.rng)
    return replace(scene.then(save), version=saved.version)
