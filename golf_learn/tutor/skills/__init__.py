"""The skills: what they are, which one a question shows, and making questions for each."""

from golf_learn.tutor.skills.generators import further_questions, questions
from golf_learn.tutor.skills.skill import Skill
from golf_learn.tutor.skills.syllabus import SKILLS, difficulty, skill_of, skills_for

__all__ = [
    "SKILLS",
    "Skill",
    "difficulty",
    "further_questions",
    "questions",
    "skill_of",
    "skills_for",
]
