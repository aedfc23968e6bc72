"""A check-up's two tables as CSV. As in `exports`, new columns only ever go at the end."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo

from golf_learn.progress.check_ups import FormResults, QuestionCount, Score, results
from golf_learn.progress.spreadsheet import WHO, CsvValue, as_seen, local_time, named, to_csv
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.tutor.check_ups import CheckUp

_OF_A_FORM = ("right", "answered", "finished", "time", "source")
QUESTION_COLUMNS = (
    "check_up", "form", "number", "lesson", "question", "right_answer", "answered", "right",
    "wrong", "not_yet", "commonest_wrong", "given_by", "mistake",
)  # fmt: skip


def children_csv(
    db: Connection, unit: str, children: Sequence[Child], zone: tzinfo | None
) -> bytes:
    forms = results(db, unit, children)
    changes = [later.changes_since(forms[0]) for later in forms[1:]]
    is_opening = forms[0].form.is_opening
    columns = [*WHO, "listed_as", "check_up"]
    columns += [f"{one.form.letter} {part}" for one in forms for part in _OF_A_FORM]
    columns += ["start_at"] if is_opening else [f"{one.form.letter} change" for one in forms[1:]]
    columns += [f"{one.form.letter}{asked.number}" for one in forms for asked in one.form.questions]
    rows = []
    for child, who, listed_as in named(db, children):
        scores = [one.scores.get(child.id) for one in forms]
        row = [*who, listed_as, unit, *(cell for one in scores for cell in _totals(one, zone))]
        if is_opening:
            row.append(scores[0].start if scores[0] else None)
        row += [change.get(child.id) for change in changes]
        for one, score in zip(forms, scores, strict=True):
            row += _marks(one.form, score)
        rows.append(row)
    return to_csv(columns, rows)


def questions_csv(db: Connection, unit: str, children: Sequence[Child]) -> bytes:
    rows = (row for one in results(db, unit, children) if one.scores for row in _questions(one))
    return to_csv(QUESTION_COLUMNS, rows)


def _totals(score: Score | None, zone: tzinfo | None) -> Sequence[CsvValue]:
    if score is None:
        return [None] * len(_OF_A_FORM)
    finished, source = "yes" if score.finished else "no", "paper" if score.on_paper else "screen"
    return score.right, len(score.given), finished, local_time(score.at, zone), source


def _marks(form: CheckUp, score: Score | None) -> list[CsvValue]:
    marks = (score.marked(asked) if score else "not-asked" for asked in form.questions)
    return [None if mark == "not-asked" else mark for mark in marks]


def _questions(one: FormResults) -> Iterator[Sequence[CsvValue]]:
    for asked in one.form.questions:
        question, count = asked.question, one.count(asked)
        yield (
            *(one.form.unit, one.form.letter, asked.number, asked.lesson, question.written),
            as_seen(question, question.answer),
            count.answered,
            count.answered - len(count.missed_by),
            len(count.wrong),
            len(count.not_yet),
            *_commonest(count),
        )


def _commonest(count: QuestionCount) -> Sequence[CsvValue]:
    if (common := count.commonest) is None:
        return None, None, None
    return as_seen(count.asked.question, common.answer), common.children, common.mistake
