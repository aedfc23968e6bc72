"""The results, which fill in as the children answer."""

from collections.abc import Mapping

import streamlit as st

from golf_learn.course import lesson_files
from golf_learn.people.set_work import Work
from golf_learn.progress.check_ups import FormResults, results
from golf_learn.reports.check_ups import lessons_to_go_over, summary
from golf_learn.tutor.check_ups import OPENING
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.skills import skill_of
from golf_learn.web import current
from golf_learn.web.grown_ups.downloads import download_button
from golf_learn.web.grown_ups.links import page_link
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.paper.choosing import select
from golf_learn.web.grown_ups.progress import parts
from golf_learn.web.grown_ups.progress.clock import zone_query
from golf_learn.web.grown_ups.progress.tables import draw
from golf_learn.web.grown_ups.text import plain
from golf_learn.web.grown_ups.work.setting import assign
from golf_learn.words import listing, translate
from golf_learn.words.check_ups import form_title


@st.fragment(run_every=parts.LOOK_EVERY_SECONDS)
@guarded
def show(unit: str, key: str) -> None:
    site = current.site()
    with site.database.read() as db:
        members, names = parts.members(db, key)
        forms = results(db, unit, members)
    taken = [one for one in forms if one.scores]
    if not taken:
        st.write(translate("check_ups.results.none-yet"))
        return
    course = lesson_files.course(site.folder)
    if unit == OPENING:
        st.write(translate("check_ups.results.about-start"))
    else:
        for sentence in summary(forms) if len(names) > 1 else ():
            st.write(sentence)
        st.caption(translate("check_ups.results.no-cause"))
    st.header(translate("check_ups.results.children"))
    shown = [one for place, one in enumerate(forms) if one.scores or place < 2]
    since = {one.form.letter: one.changes_since(forms[0]) for one in shown[1:]}
    draw("check_up_children", forms=shown, changes=since, names=names, course=course)
    st.header(translate("check_ups.results.questions"))
    draw("check_up_questions", forms=taken, course=course, skill_of=skill_of)
    if unit != OPENING:
        _go_over(taken[-1], names, course, key)
    page_link(translate("check_ups.results.groups"), "group", **{"class": key})
    with st.container(horizontal=True):
        for table in ("children", "questions"):
            label = translate(f"check_ups.results.export-{table}")
            query = {"class": key, "unit": unit, **zone_query()}
            download_button(label, f"check-up-{table}", **query)


def _go_over(
    latest: FormResults, names: Mapping[str, str], course: Mapping[str, Lesson], key: str
) -> None:
    missed = lessons_to_go_over(latest)
    if not missed:
        return
    st.header(translate("check_ups.go-back.title"))
    titles = {
        name: translate("check_ups.go-back.choice", title=course[name].title, count=len(ids))
        for name, ids in missed.items()
    }
    label = translate("check_ups.go-back.label", form=form_title(latest.form))
    lesson = select(label, titles, f"go-over-{key}-{latest.form.name}", width=460)
    if lesson is None:
        return
    ids = [id for id in names if id in missed[lesson]]
    st.write(plain(listing([names[id] for id in ids], "and")))

    with st.container(horizontal=True, vertical_alignment="center"):
        if st.button(translate("check_ups.go-back.set"), type="primary"):
            assign(names, ids, Work("lesson", lesson))
        page_link(
            translate("groups.link.print"), "worksheets", lesson=lesson, children=",".join(ids)
        )
