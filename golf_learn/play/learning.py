"""The course map, lessons and practice."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from golf_learn.activities import lesson, practice
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.rounds import Round
from golf_learn.activities.scene import Scene
from golf_learn.course import lesson_files
from golf_learn.game.cards import Card
from golf_learn.people.players import record
from golf_learn.pictures import course_map
from golf_learn.play.paging import paged
from golf_learn.play.visit import Place, Screen, Visit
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


def course(visit: Visit) -> Scene[Place]:
    player, found = visit.player, lesson_files.course(visit.site.folder)
    glowing, names = lesson.up_next(found, player), list(found)
    opens_at = {"page": str(names.index(glowing) // course_map.PLACES), **visit.place.args}
    on_page, turning = paged(
        visit.at(visit.to("course", **opens_at)), "course", names, course_map.PLACES
    )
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
    shows = {"lessons": holes, "glowing": glowing, "layouts": layouts}
    return Scene("course", said, shows, taps).offering(turning)


def start_lesson(visit: Visit, lesson_id: str | None = None) -> Place:
    """With no id, the one that glows. A lesson left half way carries on."""
    found = lesson_files.course(visit.site.folder)
    name = lesson_id or lesson.up_next(found, visit.player)
    if name not in found:
        return visit.to("course")
    saved = activities.load(visit.db, visit.player.id, _kind(name))
    if saved.round is None or saved.round.finished:
        state = lesson.start(new_id(), name, found[name], visit.player, visit.rng)
        activities.save(visit.db, visit.player.id, _kind(name), state, saved.version)
    return visit.to("lesson", id=name)


def start_practice(visit: Visit) -> Place:
    saved = activities.load(visit.db, visit.player.id, PRACTICE)
    if saved.round is None or saved.round.finished:
        state = practice.start(new_id(), visit.player, visit.rng)
    else:
        state = practice.carry_on(saved.round, new_id(), visit.player, visit.rng)
    if state != saved.round:
        activities.save(visit.db, visit.player.id, PRACTICE, state, saved.version)
    return visit.to(PRACTICE)


def lesson_screen(visit: Visit) -> Scene[Place]:
    scene = _saved_round(visit, _kind(visit.place.args.get("id", "")))
    leave = "course" if scene.name == "holed" else "back"
    return scene.offering({leave: partial(visit.to, "course")})


def practice_screen(visit: Visit) -> Scene[Place]:
    scene = _saved_round(visit, PRACTICE)
    if scene.name != "range":
        return scene
    return scene.offering(
        {"again": partial(start_practice, visit), "done": partial(visit.to, "home")}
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
        taps = {"next": partial(visit.to, "home")}
        return Scene("notice", message("learn.gone"), taps=taps, mood="kind")
    if saved.round.lesson:
        scene = lesson.scene(saved.round, visit.player)
    else:
        scene = practice.scene(saved.round, visit.player, visit.rng)
    return replace(scene.then(save), version=saved.version)


SCREENS: dict[str, Screen] = {"course": course, "lesson": lesson_screen, PRACTICE: practice_screen}
