"""Answers and class summaries as CSV.

The columns are a public format: new ones go at the end, and none is renamed or removed.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime

from golf_learn.progress import ChildReport, Period, child_report
from golf_learn.progress.counts import how, question_of, tries_of
from golf_learn.progress.spreadsheet import WHO, CsvValue, as_seen, local_time, named, to_csv
from golf_learn.records import history
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.records.history import StoredAnswer
from golf_learn.tutor.mistakes import name_mistakes
from golf_learn.tutor.questions import Question
from golf_learn.tutor.skills import SKILLS

ANSWER_COLUMNS = (
    *WHO, "time", "source", "skill", "question", "right_answer", "first_try", "last_try",
    "tries", "result", "finished", "hint_reached", "supports", "mistakes", "listed_as", "kind",
)  # fmt: skip
# The columns of any other skill come after `listed_as`, wherever it stands in teaching order.
_FIRST_SKILLS = (
    "card-values", "add-within-10", "make-ten", "tens-and-ones", "compare", "add-within-20",
    "subtract-within-20", "add-several", "add-no-regroup", "add-regroup", "add-past-100",
    "subtract-no-regroup", "subtract-regroup", "below-zero", "add-negative", "cross-zero",
)  # fmt: skip
_OF_A_SKILL = ("unaided", "picture", "out_of")
SUMMARY_COLUMNS = (
    *WHO, "sums", "unaided", "picture", "missed", "together", "days_played", "last_answer",
    "mistakes", "next_skill",
    *(f"{skill} {part}" for skill in _FIRST_SKILLS for part in _OF_A_SKILL),
    "listed_as",
)  # fmt: skip


def answers_csv(db: Connection, children: Sequence[Child], period: Period) -> bytes:
    rows = (
        (*who, *_answer(answer, period), listed_as, answer.kind)
        for child, who, listed_as in named(db, children)
        for answer in history.answered(db, child.id, period.since, period.before)
    )
    return to_csv(ANSWER_COLUMNS, rows)


def summary_csv(db: Connection, children: Sequence[Child], now: datetime, period: Period) -> bytes:
    later = [skill for skill in SKILLS if skill not in _FIRST_SKILLS]
    columns = (*SUMMARY_COLUMNS, *(f"{skill} {part}" for skill in later for part in _OF_A_SKILL))
    rows = []
    for child, who, listed_as in named(db, children):
        report = child_report(db, child, now, period)
        first, rest = _counts(report, _FIRST_SKILLS), _counts(report, later)
        rows.append((*who, *_summary(report, period), *first, listed_as, *rest))
    return to_csv(columns, rows)


def _answer(answer: StoredAnswer, period: Period) -> tuple[CsvValue, ...]:
    question, tries = question_of(answer.kind, answer.question), tries_of(answer)
    # With a hyphen, a spreadsheet reads 10 - 5 as a date and -3 + 8 as a formula.
    text = answer.question if question is None or question.hand else question.written
    slipped = question and tries and not question.accepts(tries[0])
    return (
        local_time(answer.at, period.zone),
        answer.source,
        answer.skill,
        text,
        as_seen(question, _right(question, tries)) if question else None,
        as_seen(question, tries[0]) if tries else None,
        as_seen(question, tries[-1]) if tries else None,
        len(tries),
        how(answer),
        "yes" if answer.solved or answer.had_one_try else "no",
        answer.rung,
        answer.supports,
        " ".join(name_mistakes(question, tries[0])) if question and slipped else None,
    )


def _right(question: Question, tries: Sequence[int]) -> int:
    """Where a puzzle has several right answers, the one that the child found."""
    return next(filter(question.accepts, tries), question.answer)


def _summary(report: ChildReport, period: Period) -> tuple[CsvValue, ...]:
    done = report.done
    return (
        done.total,
        done.unaided,
        done.picture,
        done.missed,
        done.together,
        report.days_played,
        local_time(report.last_answered, period.zone) if report.last_answered else None,
        " ".join(habit.id for habit in report.mistakes),
        report.next_skill if done.total else None,
    )


def _counts(report: ChildReport, skills: Sequence[str]) -> Iterator[int]:
    by_skill = {count.skill: count for count in report.skills}
    for count in (by_skill[skill] for skill in skills):
        yield from (count.unaided, count.picture, count.counted)
