"""The course map, lessons and practice."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from golf_learn.activities import lesson, practice
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.rounds import Round
from golf_learn.activities.scene import Scene
from golf_learn.game.cards import Card
from golf_learn.pictures import course_map
from golf_learn.play.paging import paged
from golf_learn.play.visit import Place, Screen, Visit
from golf_learn.records import activities
from golf_learn.records.tables import new_id
from golf_learn.school import lessons
from golf_learn.school.players import record
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.lines import line
from golf_learn.tutor.questions import Hand, written

log = logging.getLogger(__name__)

PRACTICE = "practice"
_UNREADABLE = (ValueError, LookupError, TypeError, AssertionError)


class Hole(NamedTuple):
    """A lesson on the map. Its sign is its first worked example, for a child who cannot read."""

    id: str
    number: int
    title: str
    cards: tuple[Card, ...]
    sum: str
    done: bool
    stretch: bool


def course(visit: Visit) -> Scene[Place]:
    player, found = visit.player, lessons.course(visit.site.folder)
    glowing, names = lesson.up_next(found, player), list(found)
    opens_at = {"page": str(names.index(glowing) // course_map.PLACES), **visit.place.args}
    on_page, turning = paged(
        visit.at(visit.to("course", **opens_at)), "course", names, course_map.PLACES
    )
    holes = [_hole(visit, name, names.index(name) + 1, found[name]) for name in on_page]
    said = line("learn.course.next", title=found[glowing].title)
    if glowing not in on_page:
        said = line("learn.course.any")
    elif player.settings.focus is None and set(names) <= set(player.profile.lessons_done):
        said = line("learn.course.all-done")
    layouts = {
        "wide": course_map.layout(course_map.WIDE),
        "tall": course_map.layout(course_map.TALL),
    }
    taps = {f"lesson:{name}": partial(start_lesson, visit, name) for name in on_page}
    shows = {"lessons": holes, "glowing": glowing, "layouts": layouts}
    return Scene("course", said, shows, taps).offering(turning)


def start_lesson(visit: Visit, lesson_id: str | None = None) -> Place:
    """With no id, the one that glows. A lesson left half way carries on."""
    found = lessons.course(visit.site.folder)
    name = lesson_id or lesson.up_next(found, visit.player)
    if name not in found:
        return visit.to("course")
    fresh = partial(lesson.start, new_id(), name, found[name], visit.player, visit.rng)
    _carry_on_or_start(visit, _kind(name), fresh)
    return visit.to("lesson", id=name)


def start_practice(visit: Visit) -> Place:
    _carry_on_or_start(visit, PRACTICE, partial(practice.start, new_id(), visit.player, visit.rng))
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


def _hole(visit: Visit, name: str, number: int, found: Lesson) -> Hole:
    asked = [step for step in found.steps if step.do != "tell"]
    step = next((step for step in asked if step.do == "watch"), asked[0])
    sign = next(lesson.items_of(step, found, visit.player, Random(name), [])).question
    cards, text = (sign.score.cards, "") if isinstance(sign, Hand) else ((), written(sign))
    done = name in visit.player.profile.lessons_done
    return Hole(name, number, found.title, cards, text, done, lesson.is_stretch(found))


def _scene(visit: Visit, state: Round | None) -> Scene[Outcome[Round]] | None:
    if state is None:
        return None
    try:
        if state.lesson:
            return lesson.scene(state, visit.player)
        return practice.scene(state, visit.player, visit.rng)
    except _UNREADABLE:
        log.exception("Round %s cannot be read, so it will start afresh.", state.id)
        return None


def _carry_on_or_start(visit: Visit, kind: str, fresh: Callable[[], Round]) -> None:
    saved = activities.load(visit.db, visit.player.id, kind)
    if saved.round is None or saved.round.finished or _scene(visit, saved.round) is None:
        activities.save(visit.db, visit.player.id, kind, fresh(), saved.version)


def _saved_round(visit: Visit, kind: str) -> Scene[Place]:
    saved = activities.load(visit.db, visit.player.id, kind)

    def save(outcome: Outcome[Round]) -> Place:
        activities.save(visit.db, visit.player.id, kind, outcome.state, saved.version)
        record(visit.db, outcome, visit.now)
        return visit.place

    if scene := _scene(visit, saved.round):
        return replace(scene.then(save), version=saved.version)
    return Scene(
        "notice", line("learn.gone"), taps={"next": partial(visit.to, "home")}, mood="kind"
    )


SCREENS: dict[str, Screen] = {"course": course, "lesson": lesson_screen, PRACTICE: practice_screen}
