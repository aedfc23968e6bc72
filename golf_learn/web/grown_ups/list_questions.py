"""Asking whether a doubtful row of a class list is a child who is already here."""

from collections import Counter, defaultdict
from zlib import crc32

import streamlit as st

from golf_learn.rosters.importing import Answers, RowPlan, is_namesake
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.text import plain

_NEW = "new"
_FOR_ALL = {"same": "The same children", _NEW: "New children", "each": "Ask me about each"}
_FEWEST_TOGETHER = 3
_MOST_NAMED = 40


def ask(steps: list[RowPlan]) -> Answers:
    """Nothing is chosen beforehand, so a row that is missing from the result has no answer yet."""
    doubtful = {place: step for place, step in enumerate(steps) if step.doubts}
    if not doubtful:
        return {}
    st.subheader("Already here, or new?")
    st.write("A child who is already here keeps their progress, under the list's name and class.")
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
                    st.error("You chose this child above too. Only one row can be them.")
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
    names = ", ".join(step.pupil.name for step in steps[:_MOST_NAMED])
    question = (
        f"{len(steps):,} names{_bound_for(steps[0])} are already in "
        f"{steps[0].doubts[0].class_name or 'Golf Learn, in no class'}: "
        f"{names}{' and more' if len(steps) > _MOST_NAMED else ''}. Who are they?"
    )
    return _radio(question, _FOR_ALL, min(group))


def _ask_one(place: int, step: RowPlan) -> str | None:
    pupil = step.pupil
    marks = f"{pupil.where}, id {pupil.school_id}" if pupil.school_id else pupil.where
    choices = {one.child.id: f"The same child as {one}" for one in step.doubts}
    question = f"Who is {pupil.name} ({marks}){_bound_for(step)}?"
    return _radio(question, {**choices, _NEW: "A new child"}, place)


def _bound_for(step: RowPlan) -> str:
    return f" listed for {step.class_name}" if step.class_name else ""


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
