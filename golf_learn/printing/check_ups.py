"""A check-up on paper. It needs no code, since everyone who takes a form has the same questions."""

from collections.abc import Sequence
from dataclasses import replace

from golf_learn.printing.pdf import Document, Values
from golf_learn.printing.sheet import Handout, Paper, Sheet, SheetItem
from golf_learn.printing.worksheets import bound, laid_out
from golf_learn.records.children import Child
from golf_learn.tutor.check_ups import CheckUp
from golf_learn.words import translate


def check_up_papers(form: CheckUp, named: Sequence[tuple[Child, str]], paper: Paper) -> Document:
    """One for each child, a spare, and the key. Each starts on a fresh leaf if it needs two."""
    title = _title(form)
    items = tuple(SheetItem(asked.question, "row") for asked in form.on_paper)
    sheet = Sheet((), None, items, "none", paper, key=False, lesson=title)
    handouts = [Handout(sheet, name=name, animal=child.animal) for child, name in named]
    handouts.append(Handout(replace(sheet, key=True)))
    sheets = list(map(_laid_out, handouts))
    document = bound(sheets, sheet, fresh_leaves=len(sheets[0]["pages"]) > 1)
    return replace(document, values=document.values | {"title": title})


def _laid_out(handout: Handout) -> Values:
    values = laid_out(handout)
    for page in values["pages"]:
        page["rows"][0]["heading"]["aside"] = translate("check_ups.sheet.not-yet")
    return values | {"about": translate("check_ups.sheet.about")}


def _title(form: CheckUp) -> str:
    if form.is_opening:
        return translate("check_up.title")
    unit = translate(f"learn.unit.{form.unit}")
    return translate("check_ups.sheet.title", unit=unit, letter=form.letter)
