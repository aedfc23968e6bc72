"""Which lesson glows on the map. Nothing is ever locked."""

from collections.abc import Mapping

from golf_learn.activities.lesson_items import is_stretch
from golf_learn.activities.player import Player
from golf_learn.tutor.learner import seems_known
from golf_learn.tutor.lessons import Lesson

_BETWEEN_UNITS = "stories"  # the unit whose lessons come up one by one, as their sums are learnt


def step_before(course: Mapping[str, Lesson], name: str) -> str | None:
    """The last on the map of those that it follows."""
    after = course[name].after if name in course else []
    return next((other for other in reversed(list(course)) if other in after), None)


def up_next(course: Mapping[str, Lesson], player: Player) -> str:
    focus, last, passed = (
        player.settings.focus,
        player.profile.last_lesson,
        player.profile.lessons_passed,
    )
    if focus and focus in course:
        on_it = (name for name in course if focus in (name, course[name].skill))
        return next((name for name in on_it if name not in passed), focus)
    names = [name for name in course if not (player.settings.no_minus and is_stretch(course[name]))]
    if last in names and last not in passed:
        before = step_before(course, last)
        is_near = before in names and course[before].unit == course[last].unit
        return before if before and is_near and before not in passed else last
    new = [name for name in names if name not in passed]
    if (missed := player.profile.missed_lesson) in new and last in course[missed].after:
        return missed  # they went back a step for its sake
    for name in new:
        lesson = course[name]
        if lesson.unit == _BETWEEN_UNITS and last in lesson.after and passed >= set(lesson.after):
            return name
    start = _place_reached(course, names, player)
    onwards_then_back = (*names[start:], *reversed(names[:start]))
    return next(
        (name for name in onwards_then_back if name in new), names[min(start, len(names) - 1)]
    )


def _place_reached(course: Mapping[str, Lesson], names: list[str], player: Player) -> int:
    """Just after their last lesson. Before there is one, where the opening check-up put them, or
    else the first unit that looks new to them."""
    profile = player.profile
    if profile.last_lesson:
        for name in (
            profile.last_lesson,
            *reversed((*profile.lessons_known, *profile.lessons_done)),
        ):
            if name in names and course[name].unit != _BETWEEN_UNITS:
                return names.index(name) + 1
    if profile.first_lesson in names:
        return names.index(profile.first_lesson)
    units = [course[name].unit for name in names]
    for name in names:
        skill = course[name].skill
        if skill == name and not seems_known(profile.learner, skill, age=player.settings.age):
            return units.index(course[name].unit)
    return units.index(_BETWEEN_UNITS) if _BETWEEN_UNITS in units else 0
