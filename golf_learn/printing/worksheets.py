"""Whole documents: one sheet or a class's, with the keys after them."""

from collections.abc import Sequence

from golf_learn.game.scoring import score
from golf_learn.printing import cells, paging
from golf_learn.printing.example import example
from golf_learn.printing.forms import likely_slips
from golf_learn.printing.frame import character, framed
from golf_learn.printing.grading import trades
from golf_learn.printing.methods import mat_of
from golf_learn.printing.names import printable
from golf_learn.printing.pdf import Document, Values
from golf_learn.printing.sheet import FamilyNote, Handout, Scaffolding, Sheet, SheetItem
from golf_learn.tutor.mats.line import GapLine
from golf_learn.tutor.questions import Compare, FindMistake, Hand, Missing, Sum, Unknown
from golf_learn.tutor.skills import skill_of
from golf_learn.words import number, say, translate, unbroken

_MOST_SPREAD = 12  # millimetres added to a row, to share out what a page has to spare


def worksheets(handouts: Sequence[Handout], *, fresh_leaves: bool = False) -> Document:
    """With `fresh_leaves`, a blank side follows any sheet that would share a leaf."""
    return bound(
        [laid_out(handout) for handout in handouts], handouts[0].sheet, fresh_leaves=fresh_leaves
    )


def preview(handout: Handout) -> Document:
    values = laid_out(handout)
    return bound([values | {"pages": values["pages"][:1], "key": []}], handout.sheet)


def bound(sheets: Sequence[Values], like: Sheet, *, fresh_leaves: bool = False) -> Document:
    heights = {"masthead": paging.MASTHEAD, "example": paging.EXAMPLE}
    heights |= {"later": paging.LATER_MASTHEAD, "heading": paging.HEADING}
    values = {
        "heights": heights,
        "puzzled": character("birdie", "thinking"),
        "fresh_leaves": fresh_leaves,
        "sheets": list(sheets),
    }
    name = title(like) if len(sheets) == 1 else translate("sheets.pack")
    return framed("worksheets", name, like.paper, values)


def laid_out(handout: Handout) -> Values:
    sheet = handout.sheet
    pages = paging.sheet_pages(sheet)
    return {
        "title": printable(title(sheet)),
        "about": " · ".join(map(_skill_title, sheet.skills)) if 1 < len(sheet.skills) < 5 else "",
        "name": printable(handout.name),
        "animal": character(handout.animal) if handout.animal else None,
        "code": handout.code,
        "example": sheet.example and example(sheet.example),
        "note": sheet.note and _note(sheet.note),
        "pages": [_page(sheet, rows, index, len(pages)) for index, rows in enumerate(pages)],
        "key": [key_line(item, sheet.support) for item in sheet.items] if sheet.key else [],
    }


def title(sheet: Sheet) -> str:
    if sheet.lesson:
        return sheet.lesson
    return _skill_title(sheet.skills[0]) if len(sheet.skills) == 1 else translate("sheets.mix")


def unprintable(sheet: Sheet) -> list[str]:
    """A warning, if some of a lesson's own words have to be left off."""
    said = {item.says for item in (sheet.example, *sheet.items) if item}
    texts = (sheet.lesson, *said, *(sheet.note or ()))
    lost = any(text and not printable(text).text for text in texts)
    return [translate("sheets.no_font_for_lesson")] if lost else []


def file_name(*parts: str) -> str:
    return f"{' - '.join(filter(None, parts))}.pdf"


def sheet_name(handout: Handout) -> str:
    return file_name(title(handout.sheet), handout.code, handout.name)


def solved(item: SheetItem, support: Scaffolding) -> str:
    """With its answer. Cards are in the sheet's order, where most support puts matches together."""
    question = item.question
    if isinstance(question, Hand) and item.form != "mistake" and item.support(support) == "most":
        laid = [card for group in question.hand.groups if not group.twin for card in group.cards]
        question = Hand(score(tuple(laid), question.hand.rules))
    return say(question.answered(question.answer))


def key_line(item: SheetItem, support: Scaffolding) -> Values:
    question = item.question
    line = {"sum": unbroken(solved(item, support)), "wrong": "", "cause": ""}
    if item.challenge and item.form == "columns":  # no known mistake is about missing digits
        return line
    if slip := item.slip or next(iter(likely_slips(question)), None):
        cause = translate(f"mistakes.{slip[0]}.cause")
        said = translate("sheets.birdie_did", cause=cause) if item.form == "mistake" else cause
        return line | {"wrong": number(slip[1]), "cause": said}
    if isinstance(question, FindMistake):
        cause = translate(f"mistakes.{question.slip}.cause")
        return line | {"cause": translate("sheets.birdie_did", cause=cause)}
    if isinstance(question, Compare):
        higher = max(question.left, question.right)
        return line | {"wrong": number(higher), "cause": translate("sheets.chose_higher")}
    return line


def _note(note: FamilyNote) -> Values:
    parts = ((name, printable(text)) for name, text in note._asdict().items())
    return {
        "height": paging.note_height(note),
        "parts": [[translate(f"sheets.home.{name}"), text] for name, text in parts if text.text],
    }


def _skill_title(skill: str) -> str:
    return translate(f"skills.{skill}.title")


def _page(sheet: Sheet, rows: Sequence[paging.PageRow], index: int, count: int) -> Values:
    spare = paging.free_height(sheet.paper, index, paging.taken_on(sheet)) - sum(
        row.height for row in rows
    )
    return {
        "number": translate("sheets.page", page=index + 1, count=count) if count > 1 else "",
        "rows": [
            {
                "heading": _heading(row.opens, sheet) if row.opens else None,
                "warm_up": row.cells[0][0][1].warm_up,
                "across": row.room.across,
                "height": row.room.height,
                "spread": round(min(spare / len(rows), _MOST_SPREAD), 1) - 0.1,
                "cells": [cells.cell(one, sheet.support) for one in row.cells],
            }
            for row in rows
        ],
    }


def _heading(section: Sequence[SheetItem], sheet: Sheet) -> Values:
    tasks = dict.fromkeys(_task(item, sheet) for item in section)
    if {"sheets.task.columns", "sheets.task.columns_take"} <= tasks.keys():
        tasks = {"sheets.task.columns_both": None}
    if "sheets.task.blocks" in tasks:
        tasks.pop("sheets.task.blocks_plain", None)
    if "sheets.task.blocks_take" in tasks and len(tasks) > 1:
        tasks = {"sheets.task.blocks_both": None}
    said = printable(section[0].says).text or " ".join(dict.fromkeys(map(translate, tasks)))
    # On a sheet about what cards are worth, the reminder would be the answers.
    remind = (
        section[0].support(sheet.support) != "none"
        and any(item.question.hand for item in section)
        and all(skill_of(item.question) != "card-values" for item in sheet.items)
    )
    below_zero = remind and any(
        item.question.hand and min(item.question.addends, default=0) < 0 for item in section
    )
    if section[0].warm_up or section[0].challenge:
        said = translate("sheets.warm_up" if section[0].warm_up else "sheets.challenge", task=said)
    return {
        "task": said,
        "aside": translate("sheets.values_three" if below_zero else "sheets.values")
        if remind
        else "",
    }


def _task(item: SheetItem, sheet: Sheet) -> str:
    """The code of the words over a section."""
    if paging.drawn_as(item) == "row":
        return f"kinds.{item.question.kind}.task"
    return f"sheets.task.{_form_task(item, sheet)}"


def _form_task(item: SheetItem, sheet: Sheet) -> str:
    match item.form, item.question:
        case "columns", Unknown():
            return "digits"
        case "line", Compare():
            return "compare_line"
        case "line", _ if isinstance(mat_of(item), GapLine):
            return "gap_line"
        case "blocks", _ if sheet.support == "none":
            return "blocks_draw"
        case "blocks", Sum() as one if one.addends[1] < 0:
            return "blocks_take"
        case "blocks", Sum() as one:
            return "blocks" if any(trades(one)) else "blocks_plain"
        case "frames", Missing(_, total):
            return "fill" if total == 10 else "fill_to"
        case "frames", Sum() as one if one.addends[1] < 0:
            return "draw_cross" if sheet.support == "none" else "cross"
        case "frames", _:
            return "count" if sheet.support == "most" else "draw"
        case "columns", Sum() as one if one.addends[1] < 0:
            return "columns_take"
    return paging.drawn_as(item)
