"""The course map, which shows one unit at a time."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from random import Random
from typing import NamedTuple

from golf_learn.activities.lesson_items import is_stretch, items_for
from golf_learn.activities.next_lesson import up_next
from golf_learn.activities.player import Player
from golf_learn.activities.scene import Content, Scene
from golf_learn.course import lesson_files
from golf_learn.game.cards import Card
from golf_learn.pictures.course_map import MOST_PLACES, MapLayout, layouts
from golf_learn.play import learning
from golf_learn.play.paging import paged
from golf_learn.play.places import Course, Place
from golf_learn.play.visit import Visit
from golf_learn.tutor.lessons import Lesson, contents
from golf_learn.tutor.messages import Message, message

_LONGEST_SIGN = 16


class MapLesson(NamedTuple):
    """Its sign is some cards or a sum, for a child who cannot read."""

    id: str
    number: int
    title: str
    cards: tuple[Card, ...]
    sum: str
    done: bool
    known: bool
    stretch: bool


class MapPage(NamedTuple):
    """A unit, or as much of one as fits."""

    page: int
    id: str
    lessons: list[str]
    first: int  # the number of its first lesson, within the unit


@dataclass(frozen=True)
class CourseMap(Content):
    template = "course"
    unit: MapPage
    lessons: list[MapLesson]
    glowing: str  # the id of the lesson to do next
    glow_is: int  # how many pages further on that is
    finished: list[bool]  # each page
    layouts: dict[str, MapLayout]


def scene(visit: Visit, at: Course) -> Scene[Place]:
    player, course = visit.player, lesson_files.course(visit.site.folder)
    pages, glowing = _pages(course), up_next(course, player)
    home = next(page.page for page in pages if glowing in page.lessons)
    opening = next((page.page for page in pages if at.left in page.lessons), home)
    (unit,), turning = paged(visit, Course(opening) if at.page is None else at, pages, 1)
    holes = [hole(name, n, course[name], player) for n, name in enumerate(unit.lessons, unit.first)]
    finished = [player.profile.lessons_passed >= set(page.lessons) for page in pages]
    taps = {f"lesson:{name}": partial(learning.start_lesson, visit, name) for name in unit.lessons}
    is_asked = any(
        step.do in ("alone", "check") for name in unit.lessons for step in course[name].steps
    )
    if is_asked and not finished[unit.page]:
        taps["show"] = partial(learning.start_unit, visit, unit.id)
    shows = CourseMap(unit, holes, glowing, home - unit.page, finished, layouts(len(holes)))
    return Scene(shows, _said(shows, course[glowing], player), taps).offering(turning)


def _pages(course: dict[str, Lesson]) -> list[MapPage]:
    pages: list[MapPage] = []
    for unit, group in groupby(course, key=lambda name: str(course[name].unit)):
        names = list(group)
        size = -(-len(names) // -(-len(names) // MOST_PLACES))  # 11 lessons are 6 and 5
        for start in range(0, len(names), size):
            pages.append(MapPage(len(pages), unit, names[start : start + size], start + 1))
    return pages


def _said(shows: CourseMap, glowing: Lesson, player: Player) -> Message:
    unit = message(f"learn.unit.{shows.unit.id}")
    if all(shows.finished) and player.settings.focus is None:
        return message("learn.course.all-done")
    if shows.glow_is:
        return message(
            "learn.course.flagged" if shows.finished[shows.unit.page] else "learn.course.any",
            unit=unit,
        )
    begun = any(one.done or one.known for one in shows.lessons)
    return message(
        "learn.course.next" if begun else "learn.course.next-or-show", title=glowing.title
    )


def hole(name: str, number: int, lesson: Lesson, player: Player) -> MapLesson:
    profile = player.profile
    flags = name in profile.lessons_done, name in profile.lessons_known
    return MapLesson(
        name, number, lesson.title, *_sign(name, lesson, player), *flags, is_stretch(lesson)
    )


def _sign(name: str, lesson: Lesson, player: Player) -> tuple[tuple[Card, ...], str]:
    """The lesson's own, or else its first worked example."""
    if lesson.sign:
        with suppress(ValueError):
            return contents.cards(lesson.sign), ""
        return (), lesson.sign
    asked = [item for item in items_for(lesson, player, Random(name)) if item.is_counted]
    first = next((item for item in asked if item.do == "watch"), asked[0]).question
    if first.hand:
        return first.hand.cards, ""
    return (), first.written if len(first.written) <= _LONGEST_SIGN else "?"
