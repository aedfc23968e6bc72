"""Times as the reader's own clock shows them, wherever the server stands."""

from datetime import date, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

import streamlit as st

from golf_learn.progress.period import day_of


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
    return f"{day.day} {day:%b}"


def day_text(moment: datetime, now: datetime, zone: tzinfo | None) -> str:
    """To follow a verb: "today", "yesterday", "on Mon 3 Feb"."""
    day, today = day_of(moment, zone), day_of(now, zone)
    if 0 <= (today - day).days <= 1:
        return "today" if day == today else "yesterday"
    return f"on {day:%a} {short_date(day)}" + ("" if day.year == today.year else f" {day.year}")


def minutes_ago(moment: datetime, now: datetime) -> str:
    minutes = (now - moment) // timedelta(minutes=1)
    return "just now" if minutes < 1 else f"{minutes} min ago"
