"""The note that a homework sheet takes home: the method, and a game for real cards."""

from golf_learn.course import lesson_files
from golf_learn.printing.order import Order
from golf_learn.printing.sheet import FamilyNote
from golf_learn.words import translate


def family_note(order: Order) -> FamilyNote | None:
    """From the lesson's own note. A skill has that of the lesson with its id."""
    if not order.homework:
        return None
    if lesson := order.lesson:
        skill, aim = lesson.skill, lesson.aim
    else:
        skill, aim = order.skills[0], None
        lesson = lesson_files.built_in_lesson(skill)
    about = translate(f"skills.{skill}.about") if skill else ""
    return FamilyNote(
        aim or about,
        (lesson and lesson.words) or translate("sheets.home.usual_words"),
        (lesson and lesson.with_cards) or translate("sheets.report.play"),
    )
