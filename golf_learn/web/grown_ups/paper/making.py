"""Making a worksheet or a class pack, beside a picture of it that follows the options."""

import json
import secrets
from datetime import UTC, datetime
from typing import NamedTuple

import streamlit as st

from golf_learn.people.players import player_of
from golf_learn.printing import paging, pdf, personal, saved_sheets
from golf_learn.printing.order import Order
from golf_learn.printing.personal import Choices
from golf_learn.printing.planning import plan
from golf_learn.printing.sheet import Handout
from golf_learn.printing.worksheets import file_name, preview, sheet_name, title, unprintable
from golf_learn.web import current
from golf_learn.web.child import workers
from golf_learn.web.grown_ups.downloads import download_url
from golf_learn.web.grown_ups.paper import choosing, previews
from golf_learn.web.grown_ups.paper.choosing import Recipients, RecipientsById
from golf_learn.web.grown_ups.paper.options import choose_group, choose_sheet
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import regrouping, translate


class _Draft(NamedTuple):
    made_from: object
    handout: Handout
    order: Order
    picture: bytes


def show(everyone: RecipientsById) -> None:
    options, page = st.columns([5, 6], gap="large")
    state = st.session_state
    state.setdefault("print-place", secrets.token_hex(16))
    with options:
        group = choose_group(everyone)
        choices = choose_sheet(group)
        whole = bool(group and group.whole)
        both_sides = whole and st.toggle(
            translate("print.both-sides"),
            value=True,
            help=translate("print.pack.both-sides"),
        )
    with page:
        if not (group or choices.skills or choices.lesson):
            st.info(translate("print.make.choose-a-skill"))
            return
        buttons = st.container(horizontal=True)
        make = buttons.container(width="content")
        if buttons.button(translate("print.make.different-sums"), icon=":material/casino:"):
            state["print-seed"] = secrets.token_hex(8)
        draft = _draft(group, choices)
        notes = st.container()
        st.caption(plain(_about(draft, group, choices)))
        choosing.warn_of_fonts(name for _, name in (group.named if group else ()))
        for warning in unprintable(draft.handout.sheet):
            st.warning(plain(warning))
        choosing.show_page(
            draft.picture, translate("print.make.first-page", title=title(draft.handout.sheet))
        )
        if group and whole:
            label = translate("print.chosen.make" if group.chosen else "print.pack.make")
            pressed = make.button(label, type="primary", icon=":material/print:")
            with notes:
                _pack(group, choices, draft, both_sides, build=pressed)
        else:
            url = _hold_for_download(previews.Preview([draft.handout], sheet_name(draft.handout)))
            make.link_button(
                translate("print.make.download"), url, type="primary", icon=":material/download:"
            )


def _draft(group: Recipients | None, choices: Choices) -> _Draft:
    """Made again only when something changes, so that its code holds still."""
    database, seed = current.site().database, st.session_state["print-seed"]
    named = group and [(child.id, name) for child, name in group.named]
    made_from = (named, choices, seed, regrouping.in_use())
    draft: _Draft | None = st.session_state.get("print-draft")
    if draft and draft.made_from == made_from:
        return draft
    if group:
        handout, order = personal.handout_for(
            database, *group.named[0], choices, seed, datetime.now(UTC)
        )
    else:
        order = Order(**vars(choices))
        with database.read() as db:
            handout = Handout(plan(order, seed), saved_sheets.unused_code(db))
    draft = _Draft(made_from, handout, order, pdf.picture_of(preview(handout)))
    st.session_state["print-draft"] = draft
    return draft


def _about(draft: _Draft, group: Recipients | None, choices: Choices) -> str:
    sheet, order = draft.handout.sheet, draft.order
    pages = len(paging.sheet_pages(sheet))
    said = [translate("sheets.size", sums=len(sheet.items), pages=pages)]
    if group and group.whole:
        said.insert(0, translate("print.pack.one-each", name=draft.handout.name))
    if group and any(personal.is_spared(player_of(child), choices) for child, _ in group.named):
        said.append(translate("print.make.no-minus"))
    if group and not sheet.lesson:
        said.append(translate("print.make.practises", skills=_titles("skills", sheet.skills)))
    if order.mistakes:
        mistakes = _titles("mistakes", order.mistakes)
        said.append(translate("print.make.works-on", mistakes=mistakes))
    return " ".join(said)


def _titles(part: str, ids: tuple[str, ...]) -> list[str]:
    return [translate("lists.quoted", item=translate(f"{part}.{one}.title")) for one in ids]


def _hold_for_download(held: previews.Preview) -> str:
    place = st.session_state["print-place"]
    previews.hold(place, held)
    return download_url("worksheet", place=place, code=held.handouts[0].code)


def _pack(
    group: Recipients, choices: Choices, draft: _Draft, both_sides: bool, *, build: bool
) -> None:
    made_from = (draft.made_from, both_sides)
    if build:
        try:
            built = _build(group, choices, draft.handout, both_sides)
        except ValueError as error:
            st.warning(plain(str(error)))
            return
        st.session_state["print-pack"] = made_from, built
    built_from, held = st.session_state.get("print-pack", (None, None))
    if built_from != made_from:
        return
    url = _hold_for_download(held)
    st.success(translate("print.pack.ready", count=len(held.handouts)))
    st.link_button(translate("print.pack.download"), url, icon=":material/download:")
    if build:
        link = json.dumps({"href": url, "download": "", "id": secrets.token_hex(4)})
        script = f"Object.assign(document.createElement('a'), {link}).click()"
        st.html(f"<script>{script}</script>", unsafe_allow_javascript=True)


def _build(
    group: Recipients, choices: Choices, shown: Handout, both_sides: bool
) -> previews.Preview:
    total = len(group.named)
    bar = st.empty()

    def on_progress(done: int) -> None:
        code = "print.pack.choosing" if done < total else "print.pack.typesetting"
        bar.progress(0.6 * done / total, translate(code, done=done, total=total))
        workers.wait_for_taps()

    pack = personal.class_pack(
        current.site().database,
        group.named,
        choices,
        st.session_state["print-seed"],
        datetime.now(UTC),
        ready=[shown],
        fresh_leaves=both_sides,
        on_progress=on_progress,
    )
    bar.empty()
    kind = translate("print.chosen.file" if group.chosen else "print.file.pack")
    return previews.Preview(pack.handouts, file_name(kind, group.title), pack.pdf)
