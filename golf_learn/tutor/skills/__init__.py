"""The sixteen skills: what they are, which one a question shows, and making questions for each."""

from golf_learn.tutor.skills.generators import make_question, questions
from golf_learn.tutor.skills.syllabus import SKILLS, Skill, skill_of, skills_for

__all__ = ["SKILLS", "Skill", "make_question", "questions", "skill_of", "skills_for"]
