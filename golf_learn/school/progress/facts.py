"""The addition facts from 1 + 1 to 10 + 10."""

from collections.abc import Iterable

from golf_learn.records.history import Answered
from golf_learn.school.progress.counts import How, how, question_of
from golf_learn.school.progress.habits import is_about_cards
from golf_learn.tutor.questions import Compare, Missing, Question
from golf_learn.tutor.skills.syllabus import terms_of

NUMBERS = range(1, 11)


def facts(answers: Iterable[Answered]) -> dict[tuple[int, int], How]:
    """How each fact went the last time it came up. 3 + 4 and 4 + 3 are one fact."""
    latest: dict[tuple[int, int], How] = {}
    for answer in answers:
        went = how(answer)
        if went == "together" or (went == "missed" and is_about_cards(answer)):
            continue
        match _numbers(question_of(answer.kind, answer.question)):
            case (a, b) if a in NUMBERS and b in NUMBERS:
                latest[a, b] = latest[b, a] = went
    return latest


def _numbers(question: Question | None) -> tuple[int, ...]:
    if question is None or isinstance(question, Compare):
        return ()
    if isinstance(question, Missing):
        return (question.start, question.answer)
    return terms_of(question)
