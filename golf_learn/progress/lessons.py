"""Where a child is on the course."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from golf_learn.activities.next_lesson import up_next
from golf_learn.people.players import player_of
from golf_learn.records import activities
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.tutor.lessons import Lesson

Passed = Literal["flag", "known"]


@dataclass(frozen=True)
class CoursePlace:
    passed: dict[str, Passed]  # by lesson, in the order of the map
    next: str | None  # the lesson that glows, unless they have passed it
    tried: list[str]  # begun or played through, but with no flag yet

    def among(self, lessons: Iterable[str]) -> list[str]:
        return [name for name in lessons if name in self.passed]


def place_of(db: Connection, child: Child, course: Mapping[str, Lesson]) -> CoursePlace:
    player = player_of(child)
    flags, either = player.profile.lessons_done, player.profile.lessons_passed
    passed: dict[str, Passed] = {
        name: "flag" if name in flags else "known" for name in course if name in either
    }
    glowing = up_next(course, player)
    begun = activities.lessons_begun(db, child.id)
    tried = [name for name in course if name in begun and name not in passed]
    return CoursePlace(passed, None if glowing in passed else glowing, tried)


def by_unit(course: Mapping[str, Lesson]) -> dict[str, list[str]]:
    units: dict[str, list[str]] = {}
    for name, lesson in course.items():
        units.setdefault(str(lesson.unit), []).append(name)
    return units
