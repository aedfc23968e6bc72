"""Naming mistakes. Each is a child's method, carried out on the question's own numbers."""

from golf_learn.tutor.mistakes.naming import name_mistakes, nudge, wrong_answers
from golf_learn.tutor.mistakes.slips import DIRECTION, MISTAKES

__all__ = ["DIRECTION", "MISTAKES", "name_mistakes", "nudge", "wrong_answers"]
