"""The grown-ups' pages about one child: progress, settings and a worksheet."""

import secrets
from typing import Any

from golf_learn.course import lesson_files
from golf_learn.people import managing, wording
from golf_learn.people.names import full_name
from golf_learn.people.typed_names import LONGEST
from golf_learn.pictures.characters import ANIMALS
from golf_learn.pocket.forms import MADE, Response, Sent
from golf_learn.progress.lessons import by_unit, place_of
from golf_learn.records import children, copies
from golf_learn.records.children import Child
from golf_learn.records.named import preferences
from golf_learn.reports.child_page import FIRST_GAMES, MORE_GAMES, child_page
from golf_learn.reports.dates import short_date
from golf_learn.reports.settings import about_setting, choice_label
from golf_learn.tutor.skills import SKILLS
from golf_learn.words import translate
from golf_learn.words.regrouping import WORDS, in_use


def progress(sent: Sent, child: Child) -> dict[str, Any]:
    most = int(sent.fields.get("games", FIRST_GAMES))
    course = lesson_files.course(sent.site.folder)
    with sent.site.database.read() as db:
        page, place = child_page(db, child, sent.now, None, most), place_of(db, child, course)
    days = [(short_date(one.first_day), one) for one in page.timeline.intervals]
    lessons = {"course": course, "units": by_unit(course), "place": place}
    return {"shown": page, "days": days, "more_games": most + MORE_GAMES, **lessons}


def settings(sent: Sent, child: Child) -> dict[str, Any]:
    boxes = [
        {
            "name": name,
            "about": about_setting(name),
            "choices": [(one, choice_label(name, one)) for one in managing.CHOICES[name]],
            "value": value,
        }
        for name, value in managing.shared_values([child]).items()
    ]
    boxes.append(
        {
            "name": wording.NAME,
            "about": about_setting(wording.NAME),
            "choices": [(word, word.capitalize()) for word in WORDS],
            "value": in_use(),
        }
    )
    return {"boxes": boxes, "animals": ANIMALS, "longest": LONGEST}


def save_settings(sent: Sent, child: Child) -> Response:
    fields = sent.fields
    values = {
        name: one
        for name, choices in managing.CHOICES.items()
        for one in choices
        if str(one) == fields.get(name)
    }
    with sent.site.database.write() as db:
        names = fields["given"], fields["family"]
        managing.change_child(db, child.id, *names, child.class_id, fields["animal"])
        managing.set_for_child(db, child.id, values)
        wording.set_school_word(db, fields.get(wording.NAME, in_use()))
        saved = children.load(db, child.id) or child
    return Response("settings", [translate("people.child.saved", name=full_name(saved))])


def deleting(sent: Sent, child: Child) -> dict[str, Any]:
    return {"in_copies": bool(copies.holding(sent.site.folder, [child.id]))}


def delete(sent: Sent, child: Child) -> Response:
    managing.delete_child(sent.site, child.id)
    return Response("progress", [translate("people.child.deleted", name=full_name(child))])


def worksheet(sent: Sent, child: Child) -> dict[str, Any]:
    from golf_learn.printing.sheet import PAPERS, usual_paper

    with sent.site.database.read() as db:
        paper = preferences.get(db, "paper", usual_paper(sent.device.locale))
    key = "key" in sent.fields or sent.fields.get("do") != "make-worksheet"
    return {"papers": PAPERS, "paper": paper, "skill": sent.fields.get("skill", ""), "key": key}


def make_worksheet(sent: Sent, child: Child) -> Response:
    """It is kept under its code, so that it can be marked in the app once the child is home."""
    if sent.device.typst != "kept":
        return Response("worksheet", [translate("pocket.worksheet.not-fetched")], failed=True)

    from golf_learn.printing import names, pdf, personal, saved_sheets
    from golf_learn.printing.sheet import PAPERS
    from golf_learn.printing.worksheets import sheet_name, worksheets

    fields, database = sent.fields, sent.site.database
    skills = tuple(skill for skill in SKILLS if skill == fields["skill"])
    paper = PAPERS[PAPERS.index(fields["paper"])]
    choices = personal.Choices(skills, paper=paper, key="key" in fields)
    handout, _ = personal.handout_for(
        database, child, full_name(child), choices, secrets.token_hex(8), sent.now
    )
    (sent.tray / MADE).write_bytes(pdf.make(worksheets([handout])))
    with database.write() as db:
        saved_sheets.keep(db, [handout], sent.now)
        preferences.put(db, "paper", paper)
    said = [translate("pocket.worksheet.made", count=len(handout.sheet.items), code=handout.code)]
    if not names.printable(handout.name).text:
        said.append(translate("pocket.worksheet.no-font"))
    return Response("worksheet", said, download=(sheet_name(handout), "application/pdf"))
