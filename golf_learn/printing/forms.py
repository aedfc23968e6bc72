"""The ways of setting a question: which suit each skill, and how much room each takes."""

from collections.abc import Iterable
from typing import NamedTuple

from golf_learn.printing.sheet import FORMS, Scaffolding
from golf_learn.tutor.mats.blocks import fits_blocks
from golf_learn.tutor.mistakes import wrong_answers
from golf_learn.tutor.questions import Compare, Missing, Question, Sum
from golf_learn.tutor.skills import SKILLS, skill_of
from golf_learn.tutor.skills.skill import Form, Skill

HOLES_A_CARD = 3
_SCORES_BELOW_ZERO = (-1, -2, -5, -10)
_HIGHEST_HAND = 39
MOST_DRAWN = 199  # in blocks, beside a question

# Anywhere else these look like wild guesses: 43 + 37 = 18, or 12 + 5 = 62.
_ONLY_IN_COLUMNS = (
    "left_aligned",
    "digit_added_to_both_columns",
    "carry_not_needed",
    "carry_digits_swapped",
    "column_sums_side_by_side",
)
_BELIEVABLE_IN: dict[str, tuple[str, ...]] = {
    "written_as_spoken": ("tens-and-ones",),
    "teen_for_ty": ("tens-and-ones",),
    "digits_reversed": ("tens-and-ones", "compare", "add-within-20"),
    "adds_all_digits": ("tens-and-ones", "add-no-regroup"),
}
_LOSES_A_PLACE = ("carry_dropped", "zero_left_out")


class Room(NamedTuple):
    across: int
    height: float  # millimetres


# In the form "row", these kinds are more than a line of print, and each has a section of its own.
OWN_ROOM = {
    "spots": Room(3, 42),
    "build": Room(2, 30),
    "line": Room(2, 19),
    "split": Room(4, 35),
    "places": Room(2, 16),
    "true-or-false": Room(2, 16),
    "choose": Room(2, 23),
    "mistake": Room(3, 32),
    "which-sum": Room(1, 19),
}


def forms_for(skills: Iterable[str]) -> list[Form]:
    """Those that suit any of the skills."""
    found = {
        form for skill in skills for form in (*SKILLS[skill].forms, *SKILLS[skill].other_forms)
    }
    return [form for form in FORMS if form in found]


def default_forms(skills: Iterable[str]) -> list[Form]:
    """A mix has only each skill's best, or the page would be all headings."""
    chosen = [SKILLS[skill].forms for skill in skills]
    return list(chosen[0] if len(chosen) == 1 else dict.fromkeys(forms[0] for forms in chosen))


def likely_slips(question: Question) -> list[tuple[str, int]]:
    """Mistakes and their answers that a teacher would expect to see on paper, likeliest first."""
    skill, answer = SKILLS[skill_of(question)], question.answer
    slips = [slip for slip in wrong_answers(question) if _is_believable(skill, answer, *slip)]
    if question.choices:
        return [slip for slip in slips if slip[1] in question.choices]
    if isinstance(question, Sum) and min(question.addends) >= 0:
        # A child with a page of sums to add seldom takes one away.
        slips.sort(key=lambda slip: slip[0] == "wrong_operation")
    if skill.stretch:
        return slips[:2]  # the rest are slips in columns, which nobody uses for a hop back
    return [slip for slip in slips if slip[1] >= 0][:6]


def _is_believable(skill: Skill, answer: int, mistake: str, given: int) -> bool:
    extra_digits = len(str(abs(given))) - len(str(abs(answer)))
    if extra_digits > 1 or (extra_digits < 0 and mistake in _LOSES_A_PLACE):
        return False
    if mistake in _ONLY_IN_COLUMNS:
        return "columns" in skill.forms
    return mistake not in _BELIEVABLE_IN or skill.id in _BELIEVABLE_IN[mistake]


def suits(form: Form, question: Question) -> bool:
    """For a question of a skill that the form suits. A row takes any kind that has no cards."""
    match form, question:
        case "mistake", _:
            return bool(likely_slips(question))
        case "hands", _:
            return question.hand is not None
        case "row", _:
            return question.hand is None
        case "frames", Sum():
            *given, _ = question.addends
            return (
                min(given) > 0 <= question.answer
                and max(sum(given), question.answer) <= 40
                and all(question.addends)
            )
        case "frames", Missing(start, total):
            return start >= 0 and total <= 20
        case "line", Missing():
            return question.answer > 0
        case "blocks", Sum() if len(question.addends) == 2:
            return (
                fits_blocks(*question.addends)
                and max(*question.addends, question.answer) <= MOST_DRAWN
            )
        case "line", Compare(left, right):
            return abs(left - right) <= 15
        case "line" | "columns", Sum():
            return len(question.addends) == 2 and question.addends[1] != 0
        case "scorecard", Sum():
            by = question.addends[1]
            return len(question.addends) == 2 and (
                0 < by <= _HIGHEST_HAND or by in _SCORES_BELOW_ZERO
            )
    return False


def room_for(form: Form, skills: Iterable[str], support: Scaffolding) -> Room:
    """For one question, or one whole scorecard. An answer box is 13 mm high."""
    records = [SKILLS[skill] for skill in skills]
    frames = max(skill.frames for skill in records)
    level = ("none", "some", "most").index(support)
    match form:
        case "frames" if frames == 1:
            return Room(3, 39)
        case "frames":
            return Room(2, 54 if frames > 2 else 38)
        case "line":
            return Room(1, 24)
        case "blocks":
            return Room(3, 47)
        case "columns":
            return Room(2, 42) if support == "most" else Room(4, 45)
        case "row" if any(skill.wordy for skill in records):
            return Room(1, (18, 23, 24)[level])
        case "row":
            return Room(2 if any(skill.long_sums for skill in records) else 3, (18, 23, 24)[level])
        case "hands":
            return Room(2, (25, 33, 33)[level])
        case "scorecard":
            return Room(2, (35, 35, 49)[level])
        case "mistake":
            return Room(2, (40, 40, 46)[level])
