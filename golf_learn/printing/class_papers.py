"""For a class: a report for each child's family, and the cards that children sign in with."""

from collections.abc import Mapping, Sequence
from datetime import date

from golf_learn.pictures.characters import animal
from golf_learn.pictures.stickers import sticker
from golf_learn.printing.frame import character, framed
from golf_learn.printing.names import Name, printable
from golf_learn.printing.press import Document, Picture, Values
from golf_learn.printing.sheet import Paper
from golf_learn.printing.working import ranks
from golf_learn.records.children import Child
from golf_learn.school.progress import ChildReport, Habit
from golf_learn.tutor.questions import Hand
from golf_learn.tutor.skills import SKILLS
from golf_learn.words import word

_EXAMPLES = 3


def reports(
    named: Sequence[tuple[Child, str, ChildReport]],
    today: date,
    paper: Paper,
    *,
    fresh_leaves: bool = False,
    made_up: bool = False,
) -> Document:
    values = {
        "date": f"{today.day} {today:%B %Y}",
        "note": word("sheets.report.made_up" if made_up else "sheets.report.note"),
        "fresh_leaves": fresh_leaves,
        "reports": [_report(*one) for one in named],
    }
    return framed("reports", word("sheets.report.title"), paper, values)


def sign_in_cards(
    named: Sequence[tuple[Child, str]],
    passwords: Mapping[str, Sequence[str]],
    class_name: str,
    paper: Paper,
) -> Document:
    """In colour, as on the screen. The pictures differ in outline too, so a photocopy works."""
    cards = [
        {
            "name": printable(name),
            "animal": Picture(animal(child.animal), word(f"names.{child.animal}")),
            "pictures": [_password_picture(one) for one in passwords[child.id]],
        }
        for child, name in named
    ]
    values = {"class": printable(class_name), "cards": cards}
    return framed("sign_in", word("sheets.sign_in"), paper, values)


def _password_picture(name: str) -> Values:
    said = word(f"stickers.{name}")
    return {"picture": Picture(sticker(name), said), "name": said}


def _report(child: Child, name: str, report: ChildReport) -> Values:
    # The sentences hold the first name, so they need a font for it too.
    first = printable(report.name)

    def sentence(said: str) -> Name:
        # Isolated, so that a name written from right to left does not turn its sentence about.
        isolated = f"\u2068{first.text}\u2069" if first.right_to_left else first.text
        shown = isolated or word("sheets.report.your_child")
        said = said.replace(report.name, shown) if shown != report.name else said
        return Name(
            said[:1].upper() + said[1:] if not first.text else said, first.needs_system_font
        )

    return {
        "name": printable(name),
        "animal": character(child.animal),
        "done": word("progress.done", sums=report.done.total, days=report.days_played),
        "well": sentence(report.going_well),
        "hard": sentence(report.finding_hard),
        "next": sentence(report.do_next),
        "skills": [
            {
                "title": word(f"skills.{count.skill}.title"),
                "stretch": SKILLS[count.skill].stretch,
                "latest": list(count.latest),
                "standing": count.standing_text,
                "count": count.text,
            }
            for count in report.skills
        ],
        "home": _habit(report.mistakes[0]) if report.mistakes else _next_step(report),
    }


def _habit(habit: Habit) -> Values:
    seen = [
        word(
            "sheets.report.seen",
            sum=ranks(one.question.score) if isinstance(one.question, Hand) else one.sum,
            given=one.given,
            right=one.right,
        )
        for one in habit.examples[:_EXAMPLES]
    ]
    lines = [" ".join(seen), word(f"mistakes.{habit.id}.try")]
    return {"title": word(f"mistakes.{habit.id}.title"), "lines": lines}


def _next_step(report: ChildReport) -> Values:
    skill = report.next_skill
    aim = word(
        "sheets.report.aim",
        about=word(f"skills.{skill}.about"),
        example=word(f"skills.{skill}.example"),
    )
    return {"title": word(f"skills.{skill}.title"), "lines": [aim, word("sheets.report.play")]}
