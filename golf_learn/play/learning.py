"""The course map, lessons and practice."""

from golf_learn.play.visit import Place, Screen, Visit


def start_lesson(visit: Visit, lesson_id: str | None = None) -> Place:
    return visit.to("home")


def start_practice(visit: Visit) -> Place:
    return visit.to("home")


SCREENS: dict[str, Screen] = {}
