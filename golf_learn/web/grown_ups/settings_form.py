"""The settings, as the same six boxes for one child or a whole class."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import streamlit as st

from golf_learn.activities.player import OLDER
from golf_learn.people.managing import CHOICES
from golf_learn.web.grown_ups.changes import following


class _Box(NamedTuple):
    label: str
    about: str
    choices: Mapping[Any, str]

    def name_of(self, choice: object) -> str:
        return self.choices.get(choice, str(choice))


_ON_OFF = {True: "On", False: "Off"}
_BOXES = {
    "age": _Box("Age", "Sets the first sums, and the length of a game.", {}),
    "method": _Box(
        "Written method",
        "How help shows bigger sums.",
        {"columns": "Columns", "line": "Number line"},
    ),
    "adds_birdie": _Box(
        "Who adds Birdie's score",
        f"By age: under {OLDER}s are asked, and older children add it.",
        {"by-age": "By age", "child": "The child", "ask": "Ask each time", "birdie": "Birdie"},
    ),
    "sound": _Box("Sound", "Birdie reads everything aloud.", _ON_OFF),
    "lucky_deals": _Box("Lucky deals", "Deals that bring up the sums they need next.", _ON_OFF),
    "no_minus": _Box(
        "Minus cards",
        "No minus: nothing scores below zero, from the next game.",
        {False: "As in the rules", True: "No minus"},
    ),
}
_ACROSS = 3


def ask(form: str, values: Mapping[str, Any], of_class: Mapping[str, Any]) -> dict[str, Any]:
    """A setting missing from `values` differs between children, and stays so unless chosen."""
    chosen = {}
    names = list(_BOXES)
    for start in range(0, len(names), _ACROSS):
        for name, column in zip(names[start : start + _ACROSS], st.columns(_ACROSS), strict=True):
            box, value = _BOXES[name], values.get(name)
            with column:
                chosen[name] = _box(box, CHOICES[name], value, following(f"{form}-{name}", value))
                if (usual := of_class.get(name, value)) != value:
                    st.caption(f"**The class has: {box.name_of(usual)}**")
    return {name: value for name, value in chosen.items() if value is not None}


def _box(box: _Box, choices: tuple[object, ...], value: object, key: str) -> object:
    chosen = st.selectbox(
        box.label,
        choices,
        index=choices.index(value) if value in choices else None,
        format_func=box.name_of,
        key=key,
        placeholder="Differs between children",
    )
    st.caption(box.about)
    return chosen
