"""Check-ups: questions with no help, in matched forms. They are ours, not a standardised test."""

from golf_learn.tutor.check_ups.forms import (
    OPENING,
    CheckUp,
    CheckUpQuestion,
    check_up_named,
    check_ups,
    forms_of,
)
from golf_learn.tutor.check_ups.taking import (
    Given,
    first_lesson,
    is_right,
    next_question,
    skills_from,
)

__all__ = [
    "OPENING",
    "CheckUp",
    "CheckUpQuestion",
    "Given",
    "check_up_named",
    "check_ups",
    "first_lesson",
    "forms_of",
    "is_right",
    "next_question",
    "skills_from",
]
