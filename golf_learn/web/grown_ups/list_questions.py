"""Asking whether a doubtful row of a class list is a child who is already here."""

from collections import Counter, defaultdict
from zlib import crc32

import streamlit as st

from golf_learn.rosters.importing import Answers, RowPlan, is_namesake
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import listing, translate

_NEW = "new"
_FOR_ALL = ("same", _NEW, "each")
_FEWEST_TOGETHER = 3
_MOST_NAMED = 40


def ask(row_plans: list[RowPlan]) -> Answers:
    """Nothing is chosen beforehand, so a row that is missing from the result has no answer yet."""
    doubtful = {place: row_plan for place, row_plan in enumerate(row_plans) if row_plan.doubts}
    if not doubtful:
        return {}
    st.subheader(translate("class_list.ask.title"))
    st.write(translate("class_list.ask.about"))
    answers: dict[int, str | None] = {}
    for group in _together(doubtful):
        if len(group) >= _FEWEST_TOGETHER and (choice := _ask_all(group)) != "each":
            if choice:
                for place, row_plan in group.items():
                    answers[place] = None if choice == _NEW else row_plan.doubts[0].child.id
            continue
        for place, row_plan in group.items():
            if choice := _ask_one(place, row_plan):
                if choice in answers.values():
                    st.error(translate("class_list.ask.chosen-twice"))
                answers[place] = None if choice == _NEW else choice
    return answers


def _together(doubtful: dict[int, RowPlan]) -> list[dict[int, RowPlan]]:
    """A class that moves up a year is one question, not thirty."""
    wanted = Counter(row_plan.doubts[0].child.id for row_plan in doubtful.values())
    groups: dict[object, dict[int, RowPlan]] = defaultdict(dict)
    for place, row_plan in doubtful.items():
        first, *others = row_plan.doubts
        plain_case = (
            not others and is_namesake(row_plan.listed, first) and wanted[first.child.id] == 1
        )
        groups[(first.class_name, row_plan.class_name) if plain_case else place][place] = row_plan
    return list(groups.values())


def _ask_all(group: dict[int, RowPlan]) -> str | None:
    row_plans = list(group.values())
    old_class, new_class = row_plans[0].doubts[0].class_name, row_plans[0].class_name
    question = translate(
        f"class_list.ask.{'from-class' if old_class else 'from-no-class'}"
        f".{'to-class' if new_class else 'to-no-class'}",
        count=len(row_plans),
        names=listing([row_plan.listed.name for row_plan in row_plans], most=_MOST_NAMED),
        old_class=old_class,
        new_class=new_class,
    )
    choices = {choice: translate(f"class_list.ask.all.{choice}") for choice in _FOR_ALL}
    return _radio(question, choices, min(group))


def _ask_one(place: int, row_plan: RowPlan) -> str | None:
    listed = row_plan.listed
    question = translate(
        f"class_list.ask.{'with-id' if listed.school_id else 'without-id'}"
        f".{'to-class' if row_plan.class_name else 'to-no-class'}",
        name=listed.name,
        where=listed.where,
        id=listed.school_id,
        new_class=row_plan.class_name,
    )
    choices = {
        one.child.id: translate("class_list.ask.same", child=one.description)
        for one in row_plan.doubts
    }
    return _radio(question, {**choices, _NEW: translate("class_list.ask.new")}, place)


def _radio(question: str, choices: dict[str, str], place: int) -> str | None:
    # An answer must not pass to another question when the list or the class is changed.
    asked = crc32(repr((question, choices)).encode())
    return st.container(border=True).radio(
        plain(question),
        list(choices),
        index=None,
        format_func=lambda choice: plain(choices[choice]),
        key=changes.fresh_key(f"list-question-{place}-{asked:x}"),
    )
