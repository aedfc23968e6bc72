"""A child's answers over time."""

from dataclasses import asdict
from typing import Any

import altair as alt
import streamlit as st

from golf_learn.pictures.colours import INK
from golf_learn.progress.timeline import Timeline
from golf_learn.reports.dates import short_date
from golf_learn.tutor.skills import SKILLS
from golf_learn.web.grown_ups.progress.tables import draw
from golf_learn.words import translate

# From the foot of a bar upwards. Neighbours differ in lightness, so the bars read in grey too.
_COLOURS = {"unaided": "#17693b", "picture": "#9cc3f5", "missed": "#c2620a", "together": "#e4dfcf"}
_HEIGHT = 360


def over_time(timeline: Timeline) -> None:
    each = "weekly" if timeline.weekly else "daily"
    unit = translate(f"child_page.chart.{each}.unit")
    labels = [short_date(interval.first_day) for interval in timeline.intervals]
    sums, skills, table = st.tabs(
        [
            translate("child_page.chart.sums"),
            translate("child_page.chart.skills"),
            translate("child_page.chart.table"),
        ]
    )
    across = alt.X("when:O", sort=labels, title=unit).axis(labelAngle=0, labelOverlap=True)
    with sums:
        chart = _sums(timeline, labels).encode(x=across)
        _show(chart, translate(f"child_page.chart.{each}.sums"))
    with skills:
        chart = _skills(timeline, labels).encode(x=across)
        _show(chart, translate(f"child_page.chart.{each}.skills"))
    with table:
        draw("timeline", unit=unit, rows=zip(labels, timeline.intervals, strict=True))


def _sums(timeline: Timeline, labels: list[str]) -> Any:
    names = {how: translate(f"progress.how.{how}") for how in _COLOURS}
    rows = [
        {"when": label, "how": names[how], "place": place, "sums": asdict(interval.done)[how]}
        for label, interval in zip(labels, timeline.intervals, strict=True)
        for place, how in enumerate(names)
    ]
    colours = alt.Scale(domain=list(names.values()), range=list(_COLOURS.values()))
    return (
        _chart(rows)
        .mark_bar(stroke=INK, strokeWidth=0.5, width=alt.RelativeBandSize(0.7))
        .encode(
            y=alt.Y("sums:Q", title=translate("child_page.chart.sums")).axis(
                tickMinStep=1, format="d"
            ),
            color=alt.Color("how:N", scale=colours).legend(
                title=None, orient="bottom", columns=2, symbolStrokeWidth=0.5, symbolType="square"
            ),
            order="place:Q",
            tooltip=[
                alt.Tooltip("how:N", title=translate("child_page.chart.how")),
                alt.Tooltip("sums:Q", title=translate("child_page.chart.sums")),
            ],
        )
    )


def _skills(timeline: Timeline, labels: list[str]) -> Any:
    rows = [
        {"when": label, "skills": interval.going_well}
        for label, interval in zip(labels, timeline.intervals, strict=True)
    ]
    green = _COLOURS["unaided"]
    return (
        _chart(rows)
        .mark_line(color=green, point=alt.OverlayMarkDef(color=green, size=90))
        .encode(
            y=alt.Y(
                "skills:Q", title=translate("child_page.chart.skills-of", count=len(SKILLS))
            ).scale(domain=[0, len(SKILLS)]),
            tooltip=[alt.Tooltip("skills:Q", title=translate("child_page.chart.skills"))],
        )
    )


def _chart(rows: list[dict[str, object]]) -> Any:
    return alt.Chart({"values": rows})


def _show(chart: Any, alt_text: str) -> None:
    dark = chart.configure_axis(labelColor=INK, titleColor=INK).configure_legend(labelColor=INK)
    st.altair_chart(dark, height=_HEIGHT, alt=alt_text)
