"""The questions for one sheet. None comes twice until its skill has run out."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache
from itertools import islice, permutations
from random import Random

from golf_learn.printing.forms import forms_for, suits
from golf_learn.tutor.questions import Choose, FindMistake, Hand, Question, Sum
from golf_learn.tutor.skills import skill_of
from golf_learn.tutor.skills.generators import Only, dealt, once_through, shelves_of
from golf_learn.tutor.skills.skill import Form

Wish = Callable[[Question], bool]

_ONLY: dict[Form, Only | None] = {"hands": "hands", "mistake": None}
_LOOK_AT = 25  # questions, for one that grants a wish


def identities(question: Question) -> set[Hashable]:
    """Two questions that share one are a repeat.

    On a scorecard, 2 + (−5) looks just like 2 − 5. A hand is the sum that its cards make.
    """
    match question:
        case Sum():
            return {question.addends}
        case Hand() if len(question.addends) > 1:
            return set(permutations(question.addends))
        case Choose(rule, aim, options):
            return {(rule, aim, frozenset(options))}
        case FindMistake(sums):
            return {frozenset(sums)}
    return {question.identity}


class QuestionPool:
    def __init__(self, rng: Random, *, signed: bool = True) -> None:
        self.barred: Wish = lambda question: False
        self._rng, self._signed = rng, signed
        self._used: dict[str, set[Hashable]] = {}
        self._streams: dict[tuple[str, Form], Iterator[Question]] = {}
        self._passed_over: dict[tuple[str, Form], list[Question]] = {}

    def look(self, skill: str, form: Form, count: int) -> list[Question]:
        """The next few, still unused."""
        waiting = self._passed_over.setdefault((skill, form), [])
        waiting[:] = [question for question in waiting if self._free(skill, question)]
        waiting += islice(self._stream(skill, form), max(count - len(waiting), 0))
        return waiting[:count]

    def take(self, skill: str, form: Form, wish: Wish | None = None) -> Question | None:
        """None once this form has had all that suit it."""
        for count in range(1, _LOOK_AT + 1) if wish else (1,):
            found = self.look(skill, form, count)
            if len(found) < count or not wish or wish(found[-1]):
                break
        if not found:
            return None
        return self._use(skill, found[-1] if wish and wish(found[-1]) else found[0])

    def take_run(self, skill: str, length: int) -> list[Question]:
        """Sums of the skill that each start from the last one's answer, or none."""
        for first in self._stream(skill, "scorecard"):
            if run := self._carry_on(skill, [first], length):
                return [self._use(skill, question) for question in run]
        return []

    def give_back(self, unused: Iterable[Question]) -> None:
        """There was no room for them after all."""
        for question in unused:
            skill = skill_of(question)
            self._used.get(skill, set()).difference_update(identities(question))
            self._deal_afresh(skill)

    def start_again(self, skill: str) -> None:
        self._used.pop(skill, None)
        self._deal_afresh(skill)

    def _deal_afresh(self, skill: str) -> None:
        for form in forms_for([skill]):
            self._streams.pop((skill, form), None)
            self._passed_over.pop((skill, form), None)

    def _use(self, skill: str, question: Question) -> Question:
        self._used.setdefault(skill, set()).update(identities(question))
        return dealt(question, self._rng)

    def _free(self, skill: str, question: Question) -> bool:
        return identities(question).isdisjoint(self._used.get(skill, ())) and not self.barred(
            question
        )

    def _stream(self, skill: str, form: Form) -> Iterator[Question]:
        if (skill, form) not in self._streams:
            only = _ONLY.get(form, "sums")
            # Hopping back is never written any other way.
            signed = self._signed or skill == "add-negative"
            self._streams[skill, form] = (
                question
                for question in each_once(skill, only, signed, self._rng)
                if self._free(skill, question) and suits(form, question)
            )
        return self._streams[skill, form]

    def _carry_on(self, skill: str, run: list[Question], length: int) -> list[Question]:
        if len(run) == length:
            return run
        following = _by_start(skill, self._signed).get(run[-1].answer, [])
        taken = {question.addends for question in run}
        for question in self._rng.sample(following, len(following)):
            fresh = self._free(skill, question) and question.addends not in taken
            if fresh and (whole := self._carry_on(skill, [*run, question], length)):
                return whole
        return []


def each_once(skill: str, only: Only | None, signed: bool, rng: Random) -> Iterator[Question]:
    return once_through(shelves_of(skill, only, False, signed), rng)


@cache
def _by_start(skill: str, signed: bool) -> dict[int, list[Question]]:
    found: dict[int, list[Question]] = {}
    for question in each_once(skill, "sums", signed or skill == "add-negative", Random(0)):
        if isinstance(question, Sum) and suits("scorecard", question):
            found.setdefault(question.first, []).append(question)
    return found
