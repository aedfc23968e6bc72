"""Mistakes that keep coming back. One slip is not a habit, and a habit can be got over."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from golf_learn.progress.counts import how, latest_by_skill, question_of, tries_of
from golf_learn.progress.luck import CONVINCING, by_luck, evidence
from golf_learn.records.history import StoredAnswer
from golf_learn.records.sittings import latest, sittings
from golf_learn.tutor.memory import fact_of
from golf_learn.tutor.mistakes import name_mistakes, room_for, thinking
from golf_learn.tutor.questions import Question
from golf_learn.tutor.skills import SKILLS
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
    "ones_copied_after_break": "subtract-regroup",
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
    def clearest(self) -> Example:
        """The newest plain one, unless another can be told step by step, or fits nothing else."""
        return min(
            self.plainest,
            key=lambda one: (
                thinking(one.question, one.given, self.id) is None,
                len(_fits(one.question, one.given)) > 1,
            ),
        )

    @property
    def rival(self) -> str | None:
        """Another mistake that fits most of the same answers."""
        fits = Counter(id for one in self.examples for id in _fits(one.question, one.given))
        others = (id for id, count in fits.most_common() if 2 * count > len(self.examples))
        return next((id for id in others if id != self.id), None)

    @property
    def skill(self) -> str:
        """The one to practise."""
        if self.id in ABOUT_CARDS:
            return "card-values"
        if self.id == "off_by_one":  # counting is best put right on small numbers
            shown = {example.skill for example in self.examples}
            return next((skill for skill in SKILLS if skill in shown), self.examples[0].skill)
        if _TAUGHT_IN.get(self.id) in {example.skill for example in self.examples}:
            return _TAUGHT_IN[self.id]
        return Counter(example.skill for example in self.plainest).most_common(1)[0][0]


class _Chance(NamedTuple):
    """A first try at a sum on which a mistake could show."""

    sitting: int
    luck: float  # of its seeming to, by a mere slip
    shown: Example | None


@dataclass
class _Trail:
    """One mistake, from its first showing since the child last got over it."""

    chances: list[_Chance] = field(default_factory=list)
    skills: set[str] = field(default_factory=set)  # in which it has shown
    clear_run: int = 0


def habits(answers: Sequence[StoredAnswer]) -> tuple[Habit, ...]:
    """Commonest first.

    A wrong answer often fits several mistakes. It is counted once, for the mistake that best
    explains this child's answers, right and wrong, so that one habit does not get three names.
    """
    trails = _trails(latest(answers, RECENT))
    found: list[Habit] = []
    told: set[Example] = set()
    while candidates := [c for id in trails if (c := _weighed(id, trails[id], told))]:
        _, best = max(candidates, key=lambda pair: (round(pair[0], 6), _times_likeliest(pair[1])))
        found.append(best)
        told |= {chance.shown for chance in trails.pop(best.id).chances if chance.shown}
    return tuple(sorted(found, key=lambda habit: -len(habit.examples)))


def skills_with(found: Sequence[Habit], answers: Sequence[StoredAnswer]) -> set[str]:
    """Those whose sign must own to a habit: the one to practise, the one that its name speaks of,
    and any other in which it kept showing, unless the latest sums there have no miss."""
    named = {skill for one in found for skill in (one.skill, _TAUGHT_IN.get(one.id, one.skill))}
    often = {
        skill
        for habit in found
        for skill, sums in Counter(example.skill for example in habit.examples).items()
        if sums >= DIFFERENT_SUMS and habit.id not in ABOUT_CARDS and skill not in named
    }
    lately = latest_by_skill(answer for answer in answers if answer.skill in often)
    return named | {skill for skill, done in lately.items() if "missed" in map(how, done)}


def _trails(answers: Sequence[StoredAnswer]) -> dict[str, _Trail]:
    trails: dict[str, _Trail] = {}
    for number, sitting in enumerate(sittings(answers)):
        shown: dict[str, dict[int, Example]] = {}
        for place, answer in enumerate(sitting):
            if how(answer) == "missed" and (example := _example(answer)):
                for mistake in _fits(example.question, example.given):
                    shown.setdefault(mistake, {})[place] = example
                    trails.setdefault(mistake, _Trail()).skills.add(answer.skill)
        for mistake, trail in list(trails.items()):
            examples = shown.get(mistake, {})
            for place, answer in enumerate(sitting):
                if luck := _chance_in(answer, mistake, trail):
                    trail.chances.append(_Chance(number, luck, examples.get(place)))
                    trail.clear_run += answer.unaided
            if examples:
                trail.clear_run = 0
            elif trail.clear_run >= OVER_IT_AFTER:
                del trails[mistake]
    return trails


def _example(answer: StoredAnswer) -> Example | None:
    """Only the first try shows the child's own method. Later ones follow a hint, or are guesses."""
    question, tries = question_of(answer.kind, answer.question), tries_of(answer)
    if question is None or not tries:
        return None
    return Example(question, tries[0], answer.at, answer.skill, answer.on_paper)


def _chance_in(answer: StoredAnswer, mistake: str, trail: _Trail) -> float | None:
    """Its luck, if the mistake could have shown. Easier sums of another skill say nothing."""
    if mistake not in ABOUT_CARDS and answer.skill not in trail.skills:
        return None
    # Facts come up all the time, and one that is known by heart says nothing about trading.
    if _TAUGHT_IN.get(mistake) in trail.skills and answer.unaided and _is_a_fact(answer):
        return None
    if not answer.tries or how(answer) == "together":
        return None
    return _luck(answer.kind, answer.question).get(mistake)


def _is_a_fact(answer: StoredAnswer) -> bool:
    question = question_of(answer.kind, answer.question)
    return question is not None and fact_of(question) is not None


def _weighed(mistake: str, trail: _Trail, told: Container[Example]) -> tuple[float, Habit] | None:
    """The habit and the evidence for it, if there is one in the answers not yet accounted for."""
    chances = [chance for chance in trail.chances if not (chance.shown and chance.shown in told)]
    different: dict[object, Example] = {}
    for example in filter(None, (chance.shown for chance in reversed(chances))):
        different.setdefault(example.question.identity, example)
    if len(different) < DIFFERENT_SUMS:
        return None
    # Once it has been convincing, it stays until the child is over it.
    shown, expected, by_sitting = 0, 0.0, {}
    for count, chance in enumerate(chances, 1):
        shown, expected = shown + bool(chance.shown), expected + chance.luck
        by_sitting[chance.sitting] = evidence(shown, count, expected) * (shown >= DIFFERENT_SUMS)
    if max(by_sitting.values()) < CONVINCING:
        return None
    return by_sitting[chances[-1].sitting], Habit(mistake, tuple(different.values()))


def _times_likeliest(habit: Habit) -> int:
    return sum(_fits(one.question, one.given)[0] == habit.id for one in habit.examples)


# A class page asks about thousands of sums, and asks again at each click.
_fits = lru_cache(maxsize=8192)(name_mistakes)


@lru_cache(maxsize=16384)
def _luck(kind: str, text: str) -> dict[str, float]:
    """For each mistake that can show on the question."""
    question = question_of(kind, text)
    if question is None:
        return {}
    return {mistake: by_luck(question, given) for mistake, given in room_for(question).items()}
