"""Dates as a grown-up would say them. A zone of None is this device's own."""

from datetime import date, datetime, timedelta, tzinfo

from golf_learn.progress.period import day_of
from golf_learn.words import translate


def short_date(day: date) -> str:
    return translate("dates.short", day=day.day, date=day)


def date_and_time(moment: datetime, zone: tzinfo | None) -> str:
    local = moment.astimezone(zone)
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
