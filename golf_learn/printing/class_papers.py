"""For a class: a report for each child's family, and the cards that children sign in with."""

from collections.abc import Mapping, Sequence
from datetime import date

from golf_learn.pictures.characters import face
from golf_learn.pictures.stickers import sticker
from golf_learn.printing.frame import character, framed
from golf_learn.printing.names import PrintedName, printable
from golf_learn.printing.pdf import Document, PaperPicture, Values
from golf_learn.printing.sheet import Paper
from golf_learn.progress import ChildReport, Habit
from golf_learn.records.children import Child
from golf_learn.tutor.questions.hand import ranks
from golf_learn.tutor.skills import SKILLS
from golf_learn.words import translate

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
        "note": translate("sheets.report.made_up" if made_up else "sheets.report.note"),
        "fresh_leaves": fresh_leaves,
        "reports": [_report(*one) for one in named],
    }
    return framed("reports", translate("sheets.report.title"), paper, values)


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
            "animal": PaperPicture(face(child.animal), translate(f"names.{child.animal}")),
            "pictures": [_password_picture(one) for one in passwords[child.id]],
        }
        for child, name in named
    ]
    values = {"class": printable(class_name), "cards": cards}
    return framed("sign_in", translate("sheets.sign_in"), paper, values)


def _password_picture(name: str) -> Values:
    said = translate(f"stickers.{name}")
    return {"picture": PaperPicture(sticker(name), said), "name": said}


def _report(child: Child, name: str, report: ChildReport) -> Values:
    # The sentences hold the first name, so they need a font for it too.
    first = printable(report.name)

    def sentence(said: str) -> PrintedName:
        # Isolated, so that a name written from right to left does not turn its sentence about.
        isolated = f"\u2068{first.text}\u2069" if first.right_to_left else first.text
        shown = isolated or translate("sheets.report.your_child")
        said = said.replace(report.name, shown) if shown != report.name else said
        return PrintedName(
            said[:1].upper() + said[1:] if not first.text else said, first.needs_system_font
        )

    return {
        "name": printable(name),
        "animal": character(child.animal),
        "done": translate("progress.done", sums=report.done.total, days=report.days_played),
        "well": sentence(report.going_well),
        "hard": sentence(report.finding_hard),
        "next": sentence(report.do_next),
        "skills": [
            {
                "title": translate(f"skills.{count.skill}.title"),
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
        translate(
            "sheets.report.seen",
            sum=ranks(one.question.hand) if one.question.hand else one.sum,
            given=one.given,
            right=one.right,
        )
        for one in habit.examples[:_EXAMPLES]
    ]
    lines = [" ".join(seen), translate(f"mistakes.{habit.id}.try")]
    return {"title": translate(f"mistakes.{habit.id}.title"), "lines": lines}


def _next_step(report: ChildReport) -> Values:
    skill = report.next_skill
    aim = translate(
        "sheets.report.aim",
        about=translate(f"skills.{skill}.about"),
        example=translate(f"skills.{skill}.example"),
    )
    return {
        "title": translate(f"skills.{skill}.title"),
        "lines": [aim, translate("sheets.report.play")],
    }
