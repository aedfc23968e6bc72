"""The learner model: what the tutor believes about a child, and what follows from it."""

from golf_learn.tutor.learner.advice import (
    FEW,
    help_for,
    next_skill,
    open_skills,
    questions_near,
    ready_for_minus,
    seems_known,
    suggested_rules,
    trick_question,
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
    "help_for",
    "learn",
    "next_skill",
    "open_skills",
    "questions_near",
    "ready_for_minus",
    "rebuild",
    "seems_known",
    "suggested_rules",
    "trick_question",
    "usual_chance",
    "writes_signed",
]
