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


def ask(steps: list[RowPlan]) -> Answers:
    """Nothing is chosen beforehand, so a row that is missing from the result has no answer yet."""
    doubtful = {place: step for place, step in enumerate(steps) if step.doubts}
    if not doubtful:
        return {}
    st.subheader(translate("class_list.ask.title"))
    st.write(translate("class_list.ask.about"))
    answers: dict[int, str | None] = {}
    for group in _together(doubtful):
        if len(group) >= _FEWEST_TOGETHER and (choice := _ask_all(group)) != "each":
            if choice:
                for place, step in group.items():
                    answers[place] = None if choice == _NEW else step.doubts[0].child.id
            continue
        for place, step in group.items():
            if choice := _ask_one(place, step):
                if choice in answers.values():
                    st.error(translate("class_list.ask.chosen-twice"))
                answers[place] = None if choice == _NEW else choice
    return answers


def _together(doubtful: dict[int, RowPlan]) -> list[dict[int, RowPlan]]:
    """A class that moves up a year is one question, not thirty."""
    wanted = Counter(step.doubts[0].child.id for step in doubtful.values())
    groups: dict[object, dict[int, RowPlan]] = defaultdict(dict)
    for place, step in doubtful.items():
        first, *others = step.doubts
        plain_case = not others and is_namesake(step.pupil, first) and wanted[first.child.id] == 1
        groups[(first.class_name, step.class_name) if plain_case else place][place] = step
    return list(groups.values())


def _ask_all(group: dict[int, RowPlan]) -> str | None:
    steps = list(group.values())
    old_class, new_class = steps[0].doubts[0].class_name, steps[0].class_name
    question = translate(
        f"class_list.ask.{'from-class' if old_class else 'from-no-class'}"
        f".{'to-class' if new_class else 'to-no-class'}",
        count=len(steps),
        names=listing([step.pupil.name for step in steps], most=_MOST_NAMED),
        old_class=old_class,
        new_class=new_class,
    )
    choices = {choice: translate(f"class_list.ask.all.{choice}") for choice in _FOR_ALL}
    return _radio(question, choices, min(group))


def _ask_one(place: int, step: RowPlan) -> str | None:
    pupil = step.pupil
    question = translate(
        f"class_list.ask.{'with-id' if pupil.school_id else 'without-id'}"
        f".{'to-class' if step.class_name else 'to-no-class'}",
        name=pupil.name,
        where=pupil.where,
        id=pupil.school_id,
        new_class=step.class_name,
    )
    choices = {
        one.child.id: translate("class_list.ask.same", child=one.description) for one in step.doubts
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
        key=changes.fresh(f"list-question-{place}-{asked:x}"),
    )
