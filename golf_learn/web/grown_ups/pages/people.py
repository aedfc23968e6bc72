"""Children and settings."""

from base64 import b64encode
from datetime import UTC, datetime
from typing import Literal

import streamlit as st

from golf_learn.people import managing
from golf_learn.people.names import full_name, names_for_grown_ups
from golf_learn.people.typed_names import LONGEST, tidy
from golf_learn.pictures import characters
from golf_learn.records import children, classes
from golf_learn.records.children import Child
from golf_learn.records.classes import NO_CLASS, SchoolClass
from golf_learn.records.database import Connection
from golf_learn.web import current
from golf_learn.web.grown_ups import changes, settings_form
from golf_learn.web.grown_ups.links import page_link, warn_if_gone
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import translate


def show() -> None:
    st.title(translate("grown_ups.menu.people"))
    changes.announce()
    with current.site().database.read() as db:
        groups, everyone = classes.everyone(db), children.everyone(db)
    names = {
        **{group.id: group.name for group in groups},
        NO_CLASS: translate("grown_ups.no-class"),
    }
    warn_if_gone(names)
    with st.container():
        class_id = _choose_class(names, everyone)
    members = [child for child in everyone if (child.class_id or NO_CLASS) == class_id]
    group = next((group for group in groups if group.id == class_id), None)
    if not (groups or everyone):
        st.write(translate("people.nobody-yet"))
        _adding(names, class_id)
        settings_form.for_everyone()
        return
    whole_class = translate("people.class.tab")
    one, *whole, for_all, add = st.tabs(
        [
            translate("people.child.tab"),
            *([whole_class] if group else []),
            translate("settings.regrouping.tab"),
            translate("people.add.tab"),
        ],
        default=whole_class if group and st.query_params.get("show") == "class" else None,
    )
    with one:
        if members:
            _one_child(*_choose_child(members), names)
        else:
            st.query_params.pop("child", None)  # or the next save would go back to their class
            st.write(translate("people.class.empty"))
    if group:
        with whole[0]:
            _whole_class(group, members)
    with for_all:
        settings_form.for_everyone()
    with add:
        _adding(names, class_id)


def _choose_class(names: dict[str, str], everyone: list[Child]) -> str:
    """The address remembers the class and the child, so a link or a refresh finds them again."""
    homes = {child.id: child.class_id or NO_CLASS for child in everyone}
    offered = [one for one in names if one != NO_CLASS or one in homes.values()]
    if len(offered) < 2:
        return offered[0] if offered else NO_CLASS
    child_id, shown = st.query_params.get("child", ""), st.query_params.get("class")
    wanted = homes.get(child_id, shown)
    chosen = _choose(translate("grown_ups.class"), {one: names[one] for one in offered}, wanted)
    if chosen == shown and child_id in homes and (home := homes[child_id]) != chosen:
        moved = full_name(next(child for child in everyone if child.id == child_id))
        st.warning(plain(translate("people.child.moved-away", name=moved, class_name=names[home])))
    st.query_params["class"] = chosen
    return chosen


def _choose_child(members: list[Child]) -> tuple[Child, str]:
    names = names_for_grown_ups(members)
    chosen = _choose(translate("grown_ups.child"), names, st.query_params.get("child"))
    st.query_params["child"] = chosen
    return next(child for child in members if child.id == chosen), names[chosen]


def _choose(label: str, names: dict[str, str], wanted: str | None) -> str:
    key = changes.fresh_key(f"people-{label}")
    if st.session_state.get(key) not in names:
        st.session_state[key] = wanted if wanted in names else next(iter(names))
    return st.selectbox(label, list(names), format_func=names.__getitem__, key=key, width=420)


def _one_child(child: Child, name: str, class_names: dict[str, str]) -> None:
    form = f"child-{child.id}"
    with st.form(changes.fresh_key(form)):
        with st.container(horizontal=True, vertical_alignment="center"):
            picture = b64encode(characters.face(child.animal).encode()).decode()
            st.html(f'<img src="data:image/svg+xml;base64,{picture}" alt="" width="72">', width=72)
            given = _name_box(form, translate("people.given-name"), child.given_name)
            family = _name_box(form, translate("people.family-name"), child.family_name)
            animal = _animal_box(form, child.animal) or child.animal
            class_id = _class_box(form, class_names, child.class_id)
        usual = managing.class_values(child.class_settings) if child.class_id else {}
        values = settings_form.ask(form, managing.shared_values([child]), of_class=usual)
        if child.class_id:
            st.caption(translate("people.child.follows-class"))
        saving = st.form_submit_button(translate("people.child.save"), type="primary")

    def save(db: Connection) -> str:
        managing.change_child(db, child.id, given, family, class_id, animal)
        managing.set_for_child(db, child.id, values)
        saved = tidy(given) or translate(f"names.{animal}")
        if class_id == child.class_id:
            said = translate("people.child.saved", name=saved)
        else:
            new_class = class_names[class_id or NO_CLASS]
            said = translate("people.child.saved-and-moved", name=saved, class_name=new_class)
        before = (child.given_name, child.family_name, child.class_id)
        same = before == (tidy(given), tidy(family), class_id)
        return said if same else _with_namesake_warning(db, child.id, said)

    if saving:
        changes.change(save)
    if st.button(translate("people.child.delete"), icon=":material/delete:"):
        _confirm_child(child, name)


def _whole_class(group: SchoolClass, members: list[Child]) -> None:
    shared = managing.shared_values(members) if members else managing.class_values(group.settings)
    form = f"class-{group.id}"
    with st.form(changes.fresh_key(form)):
        name = _name_box(form, translate("people.class.name"), group.name, width=420)
        values = settings_form.ask(form, shared, of_class={})
        st.caption(translate("people.class.reaches-all"))
        saving = st.form_submit_button(translate("people.class.save"), type="primary")

    def save(db: Connection) -> str:
        managing.rename_class(db, group.id, name)
        managing.set_for_class(db, group.id, values)
        return translate("people.class.saved", name=tidy(name), count=len(members))

    if saving:
        changes.change(save)
    if st.button(translate("people.class.delete"), icon=":material/delete:"):
        _confirm_class(group, [child.id for child in members])


def _adding(class_names: dict[str, str], shown_class: str) -> None:
    for_child, for_class = st.columns([3, 2])
    form = f"new-child-{shown_class}"
    with for_child, st.form(changes.fresh_key(form)):
        st.header(translate("people.add.child-title"))
        with st.container(horizontal=True):
            given = st.text_input(translate("people.given-name"), max_chars=LONGEST)
            family = st.text_input(
                translate("people.family-name"),
                max_chars=LONGEST,
                placeholder=translate("people.add.optional"),
            )
        with st.container(horizontal=True):
            animal = _animal_box(form, None)
            class_id = _class_box(form, class_names, shown_class)

        def add_child(db: Connection) -> str:
            added = managing.add_child(db, given, family, class_id, datetime.now(UTC), animal)
            st.query_params["child"] = added
            return _with_namesake_warning(
                db, added, translate("people.add.child-added", name=tidy(given))
            )

        if st.form_submit_button(translate("people.add.child"), type="primary"):
            changes.change(add_child)
    with for_class, st.form(changes.fresh_key("new-class")):
        st.header(translate("people.add.class-title"))
        name = st.text_input(
            translate("people.add.class-name"),
            max_chars=LONGEST,
            placeholder=translate("people.add.class-example"),
        )

        def add_class(db: Connection) -> str:
            st.query_params.from_dict({"class": managing.add_class(db, name, datetime.now(UTC))})
            return translate("people.add.class-added", name=tidy(name))

        if st.form_submit_button(translate("people.add.class")):
            changes.change(add_class)
        page_link(translate("people.add.list"), "class_list")


def _with_namesake_warning(db: Connection, child_id: str, said: str) -> str:
    """Two children can share a name, but it is as likely to be one child entered twice."""
    if not (names := managing.namesakes(db, child_id)):
        return said
    warning = translate("people.namesakes", count=len(names), names=names)
    return f"{said} {warning}"


def _name_box(form: str, label: str, name: str, width: int | Literal["stretch"] = "stretch") -> str:
    key = changes.key_following(f"{form}-{label}", name)
    return st.text_input(label, name, max_chars=LONGEST, key=key, width=width)


def _animal_box(form: str, animal: str | None) -> str | None:
    return st.selectbox(
        translate("people.animal"),
        characters.ANIMALS,
        index=characters.ANIMALS.index(animal) if animal else None,
        format_func=lambda name: translate(f"names.{name}"),
        key=changes.key_following(f"{form}-animal", animal),
        placeholder=translate("people.any-animal"),
    )


def _class_box(form: str, names: dict[str, str], class_id: str | None) -> str | None:
    stored = class_id or NO_CLASS
    key = changes.key_following(f"{form}-class", stored)
    # Read first: the box would swap a deleted class for another, where saving should refuse.
    chosen = str(st.session_state.get(key, stored))
    if len(names) > 1:
        st.selectbox(
            translate("people.in-class"),
            list(names),
            list(names).index(stored),
            names.__getitem__,
            key=key,
        )
    return None if chosen == NO_CLASS else chosen


@st.dialog(translate("people.child.confirm-title"))
@guarded
def _confirm_child(child: Child, name: str) -> None:
    st.write(translate("people.child.confirm", name=plain(name)))
    changes.warn_of_copies([child.id])
    if changes.confirmed(translate("grown_ups.delete-for-good")):
        managing.delete_child(current.site(), child.id)
        st.query_params.pop("child", None)
        changes.finish(translate("people.child.deleted", name=name))


@st.dialog(translate("people.class.confirm-title"))
@guarded
def _confirm_class(group: SchoolClass, child_ids: list[str]) -> None:
    st.write(translate("people.class.confirm", name=plain(group.name), count=len(child_ids)))
    changes.warn_of_copies([group.id, *child_ids])
    if changes.confirmed(translate("grown_ups.delete-for-good")):
        try:
            managing.delete_class(current.site(), group.id, child_ids)
        except managing.ChangeError as error:
            st.error(str(error))
        else:
            st.query_params.clear()
            changes.finish(translate("people.class.deleted", name=group.name, count=len(child_ids)))
