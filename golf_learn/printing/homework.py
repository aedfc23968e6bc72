"""The note that a homework sheet takes home: the method, and a game for real cards."""

from golf_learn.course import lesson_files
from golf_learn.printing.methods import method_of
from golf_learn.printing.order import Order
from golf_learn.printing.sheet import FamilyNote, SheetItem
from golf_learn.words import translate


def family_note(order: Order, example: SheetItem | None) -> FamilyNote | None:
    """From the lesson's own note. A skill borrows only the game, from the lesson with its id.

    That lesson's words are about its own example, which is not the one on a skill's sheet.
    """
    if not order.homework:
        return None
    words = translate("sheets.home.usual_words")
    if lesson := order.lesson:
        skill, aim, words = lesson.skill, lesson.aim, lesson.words or words
    else:
        skill, aim = order.skills[0], None
        lesson = lesson_files.built_in_lesson(skill)
        if example and (method := method_of(example)) != "row":
            words = translate(f"sheets.home.method.{method}")
    about = translate("sheets.home.to", can=translate(f"skills.{skill}.can")) if skill else ""
    game = (lesson and lesson.with_cards) or translate("sheets.home.usual_game")
    return FamilyNote(
        aim or about,
        translate("sheets.home.follow", words=words) if example else words,
        translate("sheets.home.with_values", game=game),
    )
