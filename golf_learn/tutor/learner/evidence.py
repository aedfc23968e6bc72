"""How each answer changes the beliefs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol, get_args

from golf_learn.tutor.ladder import Attempt
from golf_learn.tutor.learner.state import (
    FADE_AFTER,
    RETURN_AFTER,
    Belief,
    Learner,
    Support,
    chance,
    first_guess,
    is_one_card,
)
from golf_learn.tutor.learner.suspects import after_try
from golf_learn.tutor.questions import Question, from_text
from golf_learn.tutor.skills import difficulty, skill_of

COMES_BACK_AFTER = 3  # other answers
MOST_OWED = 3
# A first success in a skill lifts the child to this far above it, or less once they have missed.
_SHOWS_AT_LEAST, _LATER_LEAP = 0.5, 0.15
# Early on, missing a skill that was taken on trust says that the guess from age was too high.
_EARLY_DROP, _SETTLED_AFTER = 0.4, 25
_SUPPORTS: tuple[Support, ...] = get_args(Support)  # least first


class PastAnswer(Protocol):
    """A stored answer."""

    @property
    def kind(self) -> str: ...
    @property
    def question(self) -> str: ...
    @property
    def tries(self) -> str: ...  # with spaces between
    @property
    def supports(self) -> Sequence[str]: ...
    @property
    def rung(self) -> int: ...
    @property
    def solved(self) -> bool: ...


def learn(learner: Learner, attempt: Attempt, *, age: int) -> Learner:
    given = attempt.help
    support: Support = "together" if given.together else "picture" if given.picture else "none"
    first_try = attempt.solved and attempt.rung == 0
    learner = _suspecting(learner, attempt.question, support, attempt.tries)
    return _learn(learner, attempt.question, support, given.values, first_try, age)


def rebuild(facts: Iterable[PastAnswer], *, age: int) -> Learner:
    """The learner that these answers make, oldest first. Any that cannot be read is passed over."""
    learner = Learner()
    for fact in facts:
        try:
            question = from_text(fact.kind, fact.question)
        except ValueError:
            continue
        support: Support = "picture" if "picture" in fact.supports else "none"
        support = "together" if "together" in fact.supports else support
        first_try = fact.solved and fact.rung == 0
        learner = _suspecting(learner, question, support, [int(n) for n in fact.tries.split()])
        learner = _learn(learner, question, support, "values" in fact.supports, first_try, age)
    return learner


def _learn(
    learner: Learner, question: Question, support: Support, values: bool, first_try: bool, age: int
) -> Learner:
    skill = skill_of(question)
    # Done together, a sum is never a miss, and is a success only if the child did their step.
    if first_try or support != "together":
        belief = _faded(learner.belief(skill), support, first_try)
        learner = replace(learner, skills={**learner.skills, skill: belief})
    if support != "together":
        if question.hand and not is_one_card(question):
            learner = _values_faded(learner, values, first_try)
        # Success with a picture is not yet a right answer, but it is no miss either.
        if support == "none" or not first_try:
            learner = _rated(learner, question, first_try, age)
        learner = _owing(learner, skill, support == "none" and not first_try)
    return replace(learner, answers=learner.answers + 1)


def _suspecting(
    learner: Learner, question: Question, support: Support, tries: Sequence[int]
) -> Learner:
    """Only a first try of the child's own shows their method."""
    if support == "together" or not tries:
        return learner
    return replace(learner, suspects=after_try(learner.suspects, question, tries[0]))


def _run(run: int, success: bool) -> int:
    return max(run, 0) + 1 if success else min(run, 0) - 1


def _faded(belief: Belief, given: Support, success: bool) -> Belief:
    had, due = _SUPPORTS.index(given), _SUPPORTS.index(belief.support or given)
    # A lesson or a look ahead may give other support than the child is due.
    if had < due and success:
        return replace(belief, support=given, run=1)
    if had < due or (had > due and success):
        return belief
    run = _run(belief.run, success)
    if run >= FADE_AFTER:
        return replace(belief, support=_SUPPORTS[max(due - 1, 0)], run=0)
    if run <= -RETURN_AFTER:
        return replace(belief, support=_SUPPORTS[due + 1], run=0)
    # One sum out of reach says nothing of the skill's easier ones, so the ratings still decide.
    support = belief.support if given == "together" else _SUPPORTS[due]
    return replace(belief, support=support, run=run)


def _values_faded(learner: Learner, given: bool, success: bool) -> Learner:
    run = _run(learner.values_run, success)
    if run >= FADE_AFTER or run <= -RETURN_AFTER:
        return replace(learner, values=not success, values_run=0)
    return replace(
        learner, values=given if learner.values is None else learner.values, values_run=run
    )


def _rated(learner: Learner, question: Question, right: bool, age: int) -> Learner:
    skill = skill_of(question)
    belief = learner.belief(skill)
    surprise = right - chance(learner, question, age=age)
    # The floors keep the ratings following a child who is still learning.
    belief = replace(
        belief,
        rating=round(belief.rating + max(0.8 / (1 + 0.05 * belief.answers), 0.4) * surprise, 3),
        answers=belief.answers + 1,
        unaided=belief.unaided + right,
    )
    rating = learner.rating + max(0.4 / (1 + 0.05 * learner.answers), 0.2) * surprise
    # Choosing between numbers can be luck, so it places nobody.
    breaks_ground = right and belief.unaided == 1 and not question.can_be_guessed
    if breaks_ground:
        shown = difficulty(question) + _SHOWS_AT_LEAST - first_guess(age)
        never_missed = all(other.unaided == other.answers for other in learner.skills.values())
        rating = max(rating, shown if never_missed else min(shown, rating + _LATER_LEAP))
    elif surprise < -0.5 and not belief.unaided and learner.answers < _SETTLED_AFTER:
        rating -= _EARLY_DROP
    return replace(
        learner,
        rating=round(rating, 3),
        skills={**learner.skills, skill: belief},
        placed=not right or (learner.placed and not breaks_ground),
    )


def _owing(learner: Learner, skill: str, missed: bool) -> Learner:
    """After a second miss the picture returns instead, and fades to an unaided sum in its turn."""
    owed = {other: due for other, due in learner.owed.items() if other != skill}
    if missed and learner.belief(skill).support == "none":
        owed[skill] = learner.answers + 1 + COMES_BACK_AFTER
    return replace(learner, owed=dict(list(owed.items())[-MOST_OWED:]))
