"""Mistakes that keep coming back. One slip is not a habit, and a habit can be got over."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from golf_learn.progress.counts import how, question_of, tries_of
from golf_learn.records.history import StoredAnswer
from golf_learn.records.sittings import latest, sittings
from golf_learn.tutor.mistakes import name_mistakes, wrong_answers
from golf_learn.tutor.questions import Question
from golf_learn.tutor.slips.slip import ABOUT_CARDS

DIFFERENT_SUMS = 3
OVER_IT_AFTER = 5  # sums in a row without help, on each of which it could have shown
RECENT = 300  # answers looked at

# A small sum such as 8 + 6 can show these too, but a trade is taught with two-digit numbers.
_TAUGHT_IN = {
    "carry_dropped": "add-regroup",
    "column_sums_side_by_side": "add-regroup",
    "carry_digits_swapped": "add-regroup",
    "smaller_from_larger": "subtract-regroup",
    "borrow_no_decrement": "subtract-regroup",
    "zero_instead_of_borrow": "subtract-regroup",
}


@dataclass(frozen=True)
class Example:
    question: Question
    given: int
    at: datetime
    skill: str
    on_paper: bool

    @property
    def sum(self) -> str:
        """As the child saw it: "27 + 19", or a hand such as "6H 6S 2D 3C"."""
        return self.question.written

    @property
    def right(self) -> int:
        return self.question.answer


@dataclass(frozen=True)
class Habit:
    """Its words are `mistakes.<id>.title`, `.thinking` and `.try` in the catalogue."""

    id: str
    examples: tuple[Example, ...]  # each a different sum, newest first

    @property
    def plainest(self) -> tuple[Example, ...]:
        """A mistake in the working is seen more plainly in a written sum than in a hand."""
        sums = tuple(one for one in self.examples if not one.question.hand)
        taught = tuple(one for one in sums if one.skill == _TAUGHT_IN.get(self.id))
        return taught or sums or self.examples

    @property
    def skill(self) -> str:
        """The one to practise."""
        if self.id in ABOUT_CARDS:
            return "card-values"
        if _TAUGHT_IN.get(self.id) in {example.skill for example in self.examples}:
            return _TAUGHT_IN[self.id]
        return Counter(example.skill for example in self.plainest).most_common(1)[0][0]

    @property
    def skills(self) -> set[str]:
        """The one to practise, and any other in which it keeps coming back."""
        shown = Counter(one.skill for one in self.examples if self.id not in ABOUT_CARDS)
        return {self.skill, *(skill for skill, sums in shown.items() if sums >= DIFFERENT_SUMS)}


def habits(answers: Sequence[StoredAnswer]) -> tuple[Habit, ...]:
    """Commonest first.

    A wrong answer often fits several mistakes. It is counted once, for the mistake that accounts
    for most of this child's answers, so that one habit is not reported under three names.
    """
    live = _live(latest(answers, RECENT))
    found = []
    while candidates := [h for id, shown in live.items() if _is_habit(h := _habit(id, shown))]:
        best = max(candidates, key=lambda habit: (len(habit.examples), _times_likeliest(habit)))
        found.append(best)
        told = set(live.pop(best.id))
        live = {id: [one for one in shown if one not in told] for id, shown in live.items()}
    return tuple(found)


def is_about_cards(answer: StoredAnswer) -> bool:
    """Whether it went wrong over what the cards are worth, and not in the adding."""
    example = _example(answer)
    likeliest = _fits(example.question, example.given)[:1] if example else ()
    return any(mistake in ABOUT_CARDS for mistake in likeliest)


def _live(answers: Sequence[StoredAnswer]) -> dict[str, list[Example]]:
    """Each mistake's showings since the child last got over it."""
    live: dict[str, list[Example]] = {}
    clear_run: Counter[str] = Counter()
    for sitting in sittings(answers):
        shown = set()
        for example in filter(None, (_example(one) for one in sitting if how(one) == "missed")):
            for mistake in _fits(example.question, example.given):
                live.setdefault(mistake, []).append(example)
                clear_run[mistake] = 0
                shown.add(mistake)
        unaided = [one for one in sitting if how(one) == "unaided"]
        for mistake in live.keys() - shown:
            clear_run[mistake] += sum(_avoided(one, mistake, live[mistake]) for one in unaided)
            if clear_run[mistake] >= OVER_IT_AFTER:
                del live[mistake]
    return live


def _example(answer: StoredAnswer) -> Example | None:
    """Only the first try shows the child's own method. Later ones follow a hint, or are guesses."""
    question, tries = question_of(answer.kind, answer.question), tries_of(answer)
    if question is None or not tries:
        return None
    return Example(question, tries[0], answer.at, answer.skill, answer.on_paper)


def _avoided(answer: StoredAnswer, mistake: str, shown: list[Example]) -> bool:
    """Easier sums of another skill say nothing about whether it has gone."""
    if mistake not in ABOUT_CARDS and all(example.skill != answer.skill for example in shown):
        return False
    return mistake in _possible(answer.kind, answer.question)


def _habit(mistake: str, shown: list[Example]) -> Habit:
    different: dict[object, Example] = {}
    for example in reversed(shown):
        different.setdefault(example.question.identity, example)
    return Habit(mistake, tuple(different.values()))


def _is_habit(habit: Habit) -> bool:
    return len(habit.examples) >= DIFFERENT_SUMS and _times_likeliest(habit) > 0


def _times_likeliest(habit: Habit) -> int:
    return sum(_fits(one.question, one.given)[0] == habit.id for one in habit.examples)


# A class page asks about thousands of sums, and asks again at each click.
_fits = lru_cache(maxsize=8192)(name_mistakes)


@lru_cache(maxsize=16384)
def _possible(kind: str, text: str) -> frozenset[str]:
    question = question_of(kind, text)
    return frozenset(id for id, _ in wrong_answers(question)) if question else frozenset()
