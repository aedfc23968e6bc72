"""Times as the reader's own clock shows them, wherever the server stands."""

from datetime import date, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

import streamlit as st

from golf_learn.progress.period import day_of
from golf_learn.words import translate


def browser_zone() -> tzinfo | None:
    return zone_from(**zone_query())


def zone_query() -> dict[str, str]:
    """For a download, which is made where the browser cannot be asked."""
    name, behind = st.context.timezone, st.context.timezone_offset
    return {"zone": name or "", "behind": "" if behind is None else str(behind)}


def zone_from(zone: str, behind: str) -> tzinfo | None:
    """By name, or failing that by minutes behind UTC. None is this computer's own."""
    try:
        return ZoneInfo(zone)
    except (LookupError, ValueError, OSError):
        pass
    try:
        return timezone(timedelta(minutes=-int(behind)))
    except (ValueError, OverflowError):
        return None


def short_date(day: date) -> str:
    return translate("dates.short", day=day.day, date=day)


def date_and_time(moment: datetime) -> str:
    local = moment.astimezone(browser_zone())
    return translate("dates.with-time", day=local.day, date=local)


def dated(code: str, moment: datetime, now: datetime, zone: tzinfo | None) -> str:
    """An entry that has a variant for `today`, `yesterday` and any other `date`."""
    local, today = moment.astimezone(zone), day_of(now, zone)
    variant = {0: "today", 1: "yesterday"}.get((today - local.date()).days, "date")
    form = "dates.this-year" if local.year == today.year else "dates.other-year"
    written = translate(form, day=local.day, date=local)
    return translate(f"{code}.{variant}", date=written, time=local)


def minutes_ago(moment: datetime, now: datetime) -> str:
    minutes = (now - moment) // timedelta(minutes=1)
    if minutes < 1:
        return translate("dates.just-now")
    return translate("dates.minutes-ago", minutes=minutes)
