"""The two exports. A query names a `child` or a `class`; with neither, it means everyone."""

from collections.abc import Mapping
from datetime import UTC, date, datetime

from golf_learn.people.names import names_for_grown_ups
from golf_learn.progress import Period, exports
from golf_learn.records import children, classes
from golf_learn.records.children import Child
from golf_learn.records.classes import NO_CLASS
from golf_learn.records.database import Connection
from golf_learn.site import Site
from golf_learn.web.grown_ups.downloads import Download, download_button
from golf_learn.web.grown_ups.progress.clock import zone_from, zone_query
from golf_learn.words import translate

EARLIEST, LATEST = date(2000, 1, 1), date(2999, 12, 31)
_CSV = "text/csv; charset=utf-8"


def class_id(key: str) -> str | None:
    return None if key == NO_CLASS else key


def export_button(label: str, name: str, whose: Mapping[str, str], period: Period) -> None:
    download_button(label, name, **whose, first=period.first, last=period.last, **zone_query())


def answers(site: Site, query: Mapping[str, str]) -> Download:
    period = _period(query)
    with site.database.read() as db:
        title, some = chosen(db, query)
        data = exports.answers_csv(db, some, period)
    return csv_file(site, data, title, "answers", period)


def summary(site: Site, query: Mapping[str, str]) -> Download:
    period = _period(query)
    with site.database.read() as db:
        title, some = chosen(db, query)
        data = exports.summary_csv(db, some, datetime.now(UTC), period)
    return csv_file(site, data, title, "summary", period)


def csv_file(site: Site, data: bytes, title: str, what: str, period: Period) -> Download:
    """Like the columns, its name is the same in every language.

    The dates come before the title, which may be long enough to be cut.
    """
    first = f" from {period.first}" if period.first else ""
    last = f" to {period.last}" if period.last else ""
    name = f"{'Made-up ' if site.demo else ''}{what}{first}{last} - {title}.csv"
    return Download(data, name, _CSV)


def chosen(db: Connection, query: Mapping[str, str]) -> tuple[str, list[Child]]:
    if "child" in query:
        if child := children.load(db, query["child"]):
            return names_for_grown_ups(children.in_class(db, child.class_id))[child.id], [child]
    elif "class" not in query:
        return "everyone", children.everyone(db)
    elif query["class"] == NO_CLASS:
        return "children", children.in_class(db, None)
    elif found := classes.load(db, query["class"]):
        return found.name, children.in_class(db, found.id)
    raise LookupError


def _period(query: Mapping[str, str]) -> Period:
    zone = zone_from(query.get("zone", ""), query.get("behind", ""))
    return Period(_date(query.get("first")), _date(query.get("last")), zone)


def _date(text: str | None) -> date | None:
    try:
        day = date.fromisoformat(text) if text else None
    except ValueError:
        raise ValueError(translate("grown_ups.download.bad-date")) from None
    if day and not EARLIEST <= day <= LATEST:
        raise ValueError(
            translate("grown_ups.download.date-out-of-range", first=EARLIEST.year, last=LATEST.year)
        )
    return day
