"""The PDFs behind the Print page's buttons."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime

from golf_learn.access.picture_passwords import ensure_picture_passwords
from golf_learn.printing import class_papers, pdf, saved_sheets, table_papers
from golf_learn.printing.worksheets import file_name, sheet_name, worksheets
from golf_learn.progress import child_report
from golf_learn.records import children
from golf_learn.site import Site
from golf_learn.web.grown_ups.downloads import Download
from golf_learn.web.grown_ups.paper import previews, unit_plan
from golf_learn.web.grown_ups.paper.choosing import all_recipients, paper_in
from golf_learn.words import translate

Query = Mapping[str, str]


def _new(site: Site, query: Query) -> Download:
    held = previews.fetch(query["place"], query["code"])
    made = held.pdf or pdf.make(worksheets(held.handouts))
    with site.database.write() as db:
        saved_sheets.keep(db, held.handouts, datetime.now(UTC))
    return _pdf(made, held.file_name)


def _reprint(site: Site, query: Query) -> Download:
    with site.database.read() as db:
        handout = saved_sheets.find(db, query["code"])
    return _pdf(pdf.make(worksheets([handout])), sheet_name(handout))


def _reports(site: Site, query: Query) -> Download:
    group, now = all_recipients(site)[query["who"]], datetime.now(UTC)
    with site.database.read() as db:
        named = [(child, name, child_report(db, child, now)) for child, name in group.named]
    leaves = group.whole and "both_sides" in query
    document = class_papers.reports(
        named, now.astimezone().date(), paper_in(query), fresh_leaves=leaves, made_up=site.demo
    )
    return _pdf(
        pdf.make_aside(lambda: document), file_name(translate("print.file.reports"), group.title)
    )


def _sign_in_cards(site: Site, query: Query) -> Download:
    group = all_recipients(site)[query["who"]]
    with site.database.write() as db:
        # Read again inside the write, or pictures that were given a moment ago would be replaced.
        some = [children.load(db, child.id) for child, _ in group.named]
        passwords = ensure_picture_passwords(db, filter(None, some))
    class_name = group.title if group.whole else ""
    document = class_papers.sign_in_cards(group.named, passwords, class_name, paper_in(query))
    return _pdf(
        pdf.make_aside(lambda: document),
        file_name(translate("print.file.sign-in-cards"), group.title),
    )


def _scorecard(site: Site, query: Query) -> Download:
    players, holes = (_whole_number(query, name) for name in ("players", "holes"))
    document = table_papers.blank_scorecard(players, holes, paper_in(query))
    return _pdf(pdf.make(document), file_name(translate("print.file.scorecard", players=players)))


def _rules(site: Site, query: Query) -> Download:
    document = table_papers.rules_card(query["game"], paper_in(query))
    return _pdf(
        pdf.make(document), file_name(translate("print.file.rules", title=document.values["title"]))
    )


def _whole_number(query: Query, name: str) -> int:
    """Nonsense becomes 0, which is refused along with any other number out of range."""
    return int(query[name][:4]) if query[name].isdecimal() else 0


def _pdf(data: bytes, name: str) -> Download:
    return Download(data, name, "application/pdf")


DOWNLOADS: dict[str, Callable[[Site, Query], Download]] = {
    "worksheet": _new,
    "worksheet-again": _reprint,
    "unit-plan": unit_plan.download,
    "parents-reports": _reports,
    "sign-in-cards": _sign_in_cards,
    "blank-scorecard": _scorecard,
    "rules-card": _rules,
}
