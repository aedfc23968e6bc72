"""The learner model: what the tutor believes about a child, and what follows from it."""

from golf_learn.tutor.learner.advice import (
    FEW,
    goes_further,
    has_outgrown,
    help_for,
    is_far_ahead,
    next_skill,
    open_skills,
    questions_near,
    ready_for_minus,
    seems_known,
    suggested_rules,
    writes_signed,
)
from golf_learn.tutor.learner.evidence import PastAnswer, learn, rebuild
from golf_learn.tutor.learner.state import Belief, Learner, Suspect, chance, usual_chance

__all__ = [
    "FEW",
    "Belief",
    "Learner",
    "PastAnswer",
    "Suspect",
    "chance",
    "goes_further",
    "has_outgrown",
    "help_for",
    "is_far_ahead",
    "learn",
    "next_skill",
    "open_skills",
    "questions_near",
    "ready_for_minus",
    "rebuild",
    "seems_known",
    "suggested_rules",
    "usual_chance",
    "writes_signed",
]
