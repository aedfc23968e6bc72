"""A check-up's papers, and its results as CSV."""

from collections.abc import Mapping, Sequence

from golf_learn.people.names import names_for_grown_ups
from golf_learn.printing import pdf
from golf_learn.printing.check_ups import check_up_papers
from golf_learn.printing.worksheets import file_name
from golf_learn.progress import Period
from golf_learn.progress.check_up_exports import children_csv, questions_csv
from golf_learn.records.children import Child
from golf_learn.site import Site
from golf_learn.tutor.check_ups import check_up_named
from golf_learn.web.grown_ups.downloads import Download
from golf_learn.web.grown_ups.paper.choosing import paper_in
from golf_learn.web.grown_ups.progress.clock import zone_from
from golf_learn.web.grown_ups.progress.files import chosen, csv_file
from golf_learn.words.check_ups import full_title


def _papers(site: Site, query: Mapping[str, str]) -> Download:
    form, wanted = check_up_named(query["form"]), query.get("children", "")
    with site.database.read() as db:
        title, members = chosen(db, query)
    named = [(child, name) for child, name in _named(members) if child.id in wanted.split(",")]
    if form is None or (wanted and not named):
        raise LookupError
    made = pdf.make_aside(lambda: check_up_papers(form, named, paper_in(query)))
    return Download(made, file_name(full_title(form), title), "application/pdf")


def _children(site: Site, query: Mapping[str, str]) -> Download:
    zone = zone_from(query.get("zone", ""), query.get("behind", ""))
    with site.database.read() as db:
        title, members = chosen(db, query)
        data = children_csv(db, query["unit"], [child for child, _ in _named(members)], zone)
    return csv_file(site, data, title, f"check-up {query['unit']}", Period())


def _questions(site: Site, query: Mapping[str, str]) -> Download:
    with site.database.read() as db:
        title, members = chosen(db, query)
        data = questions_csv(db, query["unit"], members)
    return csv_file(site, data, title, f"check-up {query['unit']} questions", Period())


def _named(members: Sequence[Child]) -> list[tuple[Child, str]]:
    """In the order of the page."""
    by_id = {child.id: child for child in members}
    return [(by_id[id], name) for id, name in names_for_grown_ups(members).items()]


DOWNLOADS = {"check-up": _papers, "check-up-children": _children, "check-up-questions": _questions}
