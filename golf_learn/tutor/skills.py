"""Which skill a question is evidence for."""

from golf_learn.tutor.questions import Question


def skill_of(question: Question) -> str:
    return question.kind
