"""What is said about a check-up's results. It reports counts, and never why they changed."""

from collections.abc import Sequence

from golf_learn.progress.check_ups import FormResults
from golf_learn.words import translate
from golf_learn.words.check_ups import form_title


def summary(forms: Sequence[FormResults]) -> list[str]:
    """A sentence for each form that anyone has finished, against the first where it can be."""
    before, *later = forms
    compared = [one for one in later if one.changes_since(before)]
    return [
        _against(one, before) if one in compared else _alone(one)
        for one in (later if compared else forms)
        if one.finished
    ]


def lessons_to_go_over(one: FormResults) -> dict[str, list[str]]:
    """The children who missed each lesson's questions, the most children first."""
    found: dict[str, dict[str, None]] = {}
    for asked in one.form.questions:
        found.setdefault(asked.lesson, {}).update(dict.fromkeys(one.count(asked).missed_by))
    missed = [(lesson, list(ids)) for lesson, ids in found.items() if ids]
    return dict(sorted(missed, key=lambda pair: -len(pair[1])))


def _alone(one: FormResults) -> str:
    scores = one.finished.values()
    return translate(
        "check_ups.results.one-form",
        form=form_title(one.form),
        children=len(scores),
        right=sum(score.right for score in scores),
        answered=sum(len(score.given) for score in scores),
    )


def _against(one: FormResults, before: FormResults) -> str:
    changes = one.changes_since(before)
    return translate(
        "check_ups.results.both",
        form=form_title(one.form),
        count=len(changes),
        before=sum(before.scores[child].right for child in changes),
        after=sum(one.scores[child].right for child in changes),
        out_of=len(changes) * len(one.form.questions),
        more=sum(change > 0 for change in changes.values()),
        same=sum(change == 0 for change in changes.values()),
        fewer=sum(change < 0 for change in changes.values()),
    )
