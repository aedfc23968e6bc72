"""The lesson file format, which is public. A file holds questions, and never their answers."""

from golf_learn.tutor.lessons.reading import parse_lesson
from golf_learn.tutor.lessons.shape import UNITS, Lesson, LessonStep

__all__ = ["UNITS", "Lesson", "LessonStep", "parse_lesson"]
