"""A child's answers over time."""

from dataclasses import asdict
from typing import Any

import altair as alt
import streamlit as st

from golf_learn.pictures.colours import INK
from golf_learn.progress.timeline import Timeline
from golf_learn.web.grown_ups.progress.clock import short_date
from golf_learn.web.grown_ups.progress.tables import draw
from golf_learn.words import translate

# From the foot of a bar upwards. Neighbours differ in lightness, so the bars read in grey too.
_COLOURS = {"unaided": "#17693b", "picture": "#9cc3f5", "missed": "#c2620a", "together": "#e4dfcf"}
_HEIGHT = 360


def over_time(timeline: Timeline) -> None:
    unit = "Week beginning" if timeline.weekly else "Day"
    labels = [short_date(spell.first_day) for spell in timeline.spells]
    sums, skills, table = st.tabs(["Sums", "Skills going well", "As a table"])
    each = "each week" if timeline.weekly else "each day"
    across = alt.X("when:O", sort=labels, title=unit).axis(labelAngle=0, labelOverlap=True)
    with sums:
        _show(_sums(timeline, labels).encode(x=across), f"Sums done {each}, by how they went.")
    with skills:
        _show(_skills(timeline, labels).encode(x=across), f"Skills going well {each}.")
    with table:
        draw("timeline", unit=unit, rows=zip(labels, timeline.spells, strict=True))


def _sums(timeline: Timeline, labels: list[str]) -> Any:
    names = {how: translate(f"progress.how.{how}") for how in _COLOURS}
    rows = [
        {"when": label, "how": names[how], "place": place, "sums": asdict(spell.done)[how]}
        for label, spell in zip(labels, timeline.spells, strict=True)
        for place, how in enumerate(names)
    ]
    colours = alt.Scale(domain=list(names.values()), range=list(_COLOURS.values()))
    return (
        _chart(rows)
        .mark_bar(stroke=INK, strokeWidth=0.5, width=alt.RelativeBandSize(0.7))
        .encode(
            y=alt.Y("sums:Q", title="Sums").axis(tickMinStep=1, format="d"),
            color=alt.Color("how:N", scale=colours).legend(
                title=None, orient="bottom", columns=2, symbolStrokeWidth=0.5, symbolType="square"
            ),
            order="place:Q",
            tooltip=[alt.Tooltip("how:N", title="How"), alt.Tooltip("sums:Q", title="Sums")],
        )
    )


def _skills(timeline: Timeline, labels: list[str]) -> Any:
    rows = [
        {"when": label, "skills": spell.going_well}
        for label, spell in zip(labels, timeline.spells, strict=True)
    ]
    green = _COLOURS["unaided"]
    return (
        _chart(rows)
        .mark_line(color=green, point=alt.OverlayMarkDef(color=green, size=90))
        .encode(
            y=alt.Y("skills:Q", title="Skills, of 16").scale(domain=[0, 16]),
            tooltip=[alt.Tooltip("skills:Q", title="Skills going well")],
        )
    )


def _chart(rows: list[dict[str, object]]) -> Any:
    return alt.Chart({"values": rows})


def _show(chart: Any, says: str) -> None:
    dark = chart.configure_axis(labelColor=INK, titleColor=INK).configure_legend(labelColor=INK)
    st.altair_chart(dark, height=_HEIGHT, alt=f"{says} The last tab has the same figures.")
