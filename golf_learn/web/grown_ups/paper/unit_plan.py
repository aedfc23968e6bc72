"""A unit's plan, as one PDF."""

from collections.abc import Mapping
from datetime import UTC, datetime

from golf_learn.course import lesson_files
from golf_learn.printing import pdf, saved_sheets, unit_plans
from golf_learn.printing.order import Order
from golf_learn.printing.planning import plan
from golf_learn.printing.sheet import Handout
from golf_learn.printing.worksheets import file_name
from golf_learn.site import Site
from golf_learn.web.grown_ups.downloads import Download, download_button
from golf_learn.web.grown_ups.paper.choosing import paper_in, remembered_paper
from golf_learn.words import translate


def unit_plan_button(unit: str) -> None:
    download_button(translate("print.unit-plan"), "unit-plan", unit=unit, paper=remembered_paper())


def download(site: Site, query: Mapping[str, str]) -> Download:
    """Its sheets are stored like any others, so that they can be marked."""
    unit = query["unit"]
    lessons = [one for one in lesson_files.course(site.folder).values() if one.unit == unit]
    if not lessons:
        raise LookupError(unit)
    # The same sheets each time, so that two teachers' plans agree.
    sheets = [plan(Order(lesson=lesson, paper=paper_in(query)), unit) for lesson in lessons]
    with site.database.read() as db:
        handouts = list(map(Handout, sheets, saved_sheets.unused_codes(db, len(sheets))))
    document = unit_plans.unit_plan(unit, list(zip(lessons, handouts, strict=True)))
    made = pdf.make_aside(lambda: document)
    with site.database.write() as db:
        saved_sheets.keep(db, handouts, datetime.now(UTC))
    return Download(made, file_name(unit_plans.plan_title(unit)), "application/pdf")
