"""The learner model: what the tutor believes about a child, and what follows from it."""

from golf_learn.tutor.learner.advice import (
    help_for,
    is_secure,
    next_skill,
    open_skills,
    questions_near,
    ready_for_minus,
    suggested_rules,
    trick_question,
    writes_signed,
)
from golf_learn.tutor.learner.evidence import Fact, learn, rebuild
from golf_learn.tutor.learner.state import Learner, Standing, chance, usual_chance

__all__ = [
    "Fact",
    "Learner",
    "Standing",
    "chance",
    "help_for",
    "is_secure",
    "learn",
    "next_skill",
    "open_skills",
    "questions_near",
    "ready_for_minus",
    "rebuild",
    "suggested_rules",
    "trick_question",
    "usual_chance",
    "writes_signed",
]
