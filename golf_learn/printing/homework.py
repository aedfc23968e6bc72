"""The note that a homework sheet takes home: the method, and a game for real cards."""

from golf_learn.course import lesson_files
from golf_learn.printing.order import Order
from golf_learn.printing.sheet import FamilyNote
from golf_learn.words import translate


def family_note(order: Order, *, has_example: bool = True) -> FamilyNote | None:
    """From the lesson's own note. A skill has that of the lesson with its id."""
    if not order.homework:
        return None
    if lesson := order.lesson:
        skill, aim = lesson.skill, lesson.aim
    else:
        skill, aim = order.skills[0], None
        lesson = lesson_files.built_in_lesson(skill)
    about = translate("sheets.home.to", can=translate(f"skills.{skill}.can")) if skill else ""
    words = (lesson and lesson.words) or translate("sheets.home.usual_words")
    return FamilyNote(
        aim or about,
        translate("sheets.home.follow", words=words) if has_example else words,
        (lesson and lesson.with_cards) or translate("sheets.report.play"),
    )
