"""The questions for one sheet. None comes twice, even turned round, until its skill runs out."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache
from itertools import chain, islice, permutations
from random import Random

from golf_learn.printing.forms import forms_for, suits
from golf_learn.printing.grading import Numbers, grade, graded
from golf_learn.tutor.questions import Choose, FindMistake, Hand, Question, Sum
from golf_learn.tutor.skills import skill_of
from golf_learn.tutor.skills.generators import Only, dealt, once_through
from golf_learn.tutor.skills.skill import Form

Wish = Callable[[Question], bool]

_ONLY: dict[Form, Only | None] = {"hands": "hands", "mistake": None}
_FEW = 12  # holes that could come next, of which an easier sheet takes the easiest
_LOOK_AT = 60  # questions, for one that grants a wish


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


def turned_round(question: Question) -> set[Hashable]:
    """Its identities, and those of the same numbers added in another order."""
    if isinstance(question, Sum) and min(question.addends) >= 0:
        return set(permutations(question.addends))
    return identities(question)


class QuestionPool:
    def __init__(self, rng: Random, *, signed: bool = True, level: Numbers = "usual") -> None:
        self.barred: Wish = lambda question: False
        self._rng, self._signed, self._level = rng, signed, level
        self._used: dict[str, set[Hashable]] = {}
        self._turning: set[str] = set()  # skills with nothing left but used sums turned round
        self._streams: dict[tuple[str, Form], Iterator[Question]] = {}
        self._passed_over: dict[tuple[str, Form], list[Question]] = {}

    def look(self, skill: str, form: Form, count: int, wish: Wish | None = None) -> list[Question]:
        """The next few, still unused. With a wish, those of the next many that grant it."""
        coming = self._coming(skill, form)
        return list(islice(filter(wish, islice(coming, _LOOK_AT)) if wish else coming, count))

    def take(self, skill: str, form: Form, *wishes: Wish) -> Question | None:
        """The next to grant every wish, or else the earlier ones. None when all are used."""
        best, most = None, [False] * len(wishes)
        for question in islice(self._coming(skill, form), _LOOK_AT):
            granted: list[bool] = []
            for wish in wishes:
                granted.append(wish(question))
                if granted < most[: len(granted)]:  # it cannot win, and some wishes take time
                    break
            if best is None or granted > most:
                best, most = question, granted
            if all(granted):
                break
        return best and self._use(skill, best)

    def take_run(self, skill: str, length: int, *wishes: Wish) -> list[Question]:
        """Sums of the skill that each start from the last one's answer, or none."""
        wished = (
            one
            for one in islice(self._coming(skill, "scorecard"), _LOOK_AT)
            if all(wish(one) for wish in wishes)
        )
        for first in chain(wished, self._coming(skill, "scorecard")):
            if run := self._carry_on(skill, [first], length):
                return [self._use(skill, question) for question in run]
        return []

    def set_aside(self, skill: str, questions: Iterable[Question]) -> None:
        for question in questions:
            self._use(skill, question)

    def give_back(self, unused: Iterable[Question]) -> None:
        """There was no room for them after all."""
        for question in unused:
            skill = skill_of(question)
            self._used.get(skill, set()).difference_update(identities(question))
            self._deal_afresh(skill)

    def start_again(self, skill: str) -> None:
        """First with the used sums turned round, and the next time with all of them."""
        if skill in self._turning:
            self._used.pop(skill, None)
        self._turning ^= {skill}
        self._deal_afresh(skill)

    def _deal_afresh(self, skill: str) -> None:
        for form in forms_for([skill]):
            self._streams.pop((skill, form), None)
            self._passed_over.pop((skill, form), None)

    def _use(self, skill: str, question: Question) -> Question:
        self._used.setdefault(skill, set()).update(identities(question))
        return dealt(question, self._rng)

    def _free(self, skill: str, question: Question) -> bool:
        marks = identities(question) if skill in self._turning else turned_round(question)
        return marks.isdisjoint(self._used.get(skill, ())) and not self.barred(question)

    def _coming(self, skill: str, form: Form) -> Iterator[Question]:
        """Those that are looked at and left come up again first."""
        waiting = self._passed_over.setdefault((skill, form), [])
        for question in list(waiting):
            if self._free(skill, question):
                yield question
            else:
                waiting.remove(question)
        for question in self._stream(skill, form):
            waiting.append(question)
            yield question

    def _stream(self, skill: str, form: Form) -> Iterator[Question]:
        if (skill, form) not in self._streams:
            only = _ONLY.get(form, "sums")
            # Hopping back is never written any other way.
            signed = self._signed or skill == "add-negative"
            self._streams[skill, form] = (
                question
                for question in each_once(skill, only, signed, self._rng, self._level)
                if self._free(skill, question) and suits(form, question)
            )
        return self._streams[skill, form]

    def _carry_on(self, skill: str, run: list[Question], length: int) -> list[Question]:
        if len(run) == length:
            return run
        following = _by_start(skill, self._signed).get(run[-1].answer, [])
        taken = {mark for question in run for mark in turned_round(question)}
        following = self._rng.sample(following, len(following))
        if self._level == "easier":
            following[:_FEW] = sorted(following[:_FEW], key=grade)
        for question in following:
            fresh = self._free(skill, question) and question.addends not in taken
            if fresh and (whole := self._carry_on(skill, [*run, question], length)):
                return whole
        return []


def each_once(
    skill: str, only: Only | None, signed: bool, rng: Random, level: Numbers = "usual"
) -> Iterator[Question]:
    for shelves in graded(skill, only, signed, level):
        yield from once_through(shelves, rng)


@cache
def _by_start(skill: str, signed: bool) -> dict[int, list[Question]]:
    found: dict[int, list[Question]] = {}
    for question in each_once(skill, "sums", signed or skill == "add-negative", Random(0)):
        if isinstance(question, Sum) and suits("scorecard", question):
            found.setdefault(question.first, []).append(question)
    return found
