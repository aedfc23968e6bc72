"""The time zone of the reader's own clock, wherever the server stands."""

from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

import streamlit as st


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
