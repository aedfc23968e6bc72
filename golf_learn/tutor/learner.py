"""What the tutor believes about a child, and the help that follows from it.

The ratings are Elo's: the chance of a right answer is sigmoid(child + skill − difficulty). They
are kept as distances from the guess for the child's age, so a new learner is all zeros.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from math import exp
from random import Random
from typing import Literal, Protocol

from golf_learn.tutor.ladder import Attempt, Help
from golf_learn.tutor.questions import Compare, Hand, Question, Sum, from_text
from golf_learn.tutor.skills import SKILLS, questions, skill_of, skills_for
from golf_learn.tutor.skills.difficulty import USUAL, difficulty, first_guess

Support = Literal["none", "picture", "together"]

FADE_AFTER = 3  # successes in a row
RETURN_AFTER = 2  # misses in a row
COMES_BACK_AFTER = 3  # other answers
MOST_OWED = 3
SECURE = 0.8
# A first success in a skill lifts the child to this far above it, or less once they have missed.
_SHOWS_AT_LEAST, _LATER_LEAP = 0.5, 0.15
# Early on, missing a skill that was taken on trust says that the guess from age was too high.
_EARLY_DROP, _SETTLED_AFTER = 0.4, 25
_NEEDS_PICTURE = 0.4
_NEEDS_VALUES_UNDER = 8  # years old
# The chance below which a sum is beyond reach, by the support that the child has come to need.
_BEYOND_REACH: dict[Support | None, float] = {
    None: 0.1,
    "none": 0.0,
    "picture": 0.03,
    "together": 0.25,
}
_LESS: dict[Support, Support] = {"together": "picture", "picture": "none", "none": "none"}
_MORE: dict[Support, Support] = {"none": "picture", "picture": "together", "together": "together"}


@dataclass(frozen=True)
class Standing:
    """In one skill."""

    rating: float = 0.0
    answers: int = 0
    unaided: int = 0
    support: Support | None = None  # None leaves it to the ratings
    run: int = 0  # successes in a row with that support, or misses if negative


@dataclass(frozen=True)
class Learner:
    answers: int = 0
    rating: float = 0.0
    skills: dict[str, Standing] = field(default_factory=dict)
    values: bool | None = None  # under the cards; None leaves it to the child's age
    values_run: int = 0
    placed: bool = False  # False from a success in a new skill until the next miss
    owed: dict[str, int] = field(default_factory=dict)  # missed skills, and when each is due back

    def standing(self, skill: str) -> Standing:
        return self.skills.get(skill) or Standing()


class Fact(Protocol):
    """A stored answer."""

    @property
    def kind(self) -> str: ...
    @property
    def question(self) -> str: ...
    @property
    def supports(self) -> Sequence[str]: ...
    @property
    def unaided(self) -> bool: ...


def chance(learner: Learner, question: Question, *, age: int) -> float:
    """Of a right answer at the first try, with no picture."""
    return _chance(learner, skill_of(question), difficulty(question), age)


def usual_chance(learner: Learner, skill: str, *, age: int) -> float:
    return _chance(learner, skill, USUAL[skill], age)


def is_secure(learner: Learner, skill: str, *, age: int) -> bool:
    """A skill with minus numbers is never taken on trust, because schools teach it later."""
    standing = learner.standing(skill)
    shown = standing.unaided >= FADE_AFTER or not SKILLS[skill].stretch
    leaning = standing.support in ("picture", "together")
    return shown and not leaning and usual_chance(learner, skill, age=age) >= SECURE


def next_skill(learner: Learner, *, age: int, no_minus: bool = False) -> str:
    """The first that is not yet secure, or the shakiest once they all are."""
    skills = skills_for(no_minus=no_minus)
    shakiest = min(skills, key=lambda skill: usual_chance(learner, skill, age=age))
    return next((skill for skill in skills if not is_secure(learner, skill, age=age)), shakiest)


def ready_for_minus(learner: Learner, *, age: int) -> bool:
    return usual_chance(learner, "below-zero", age=age) >= _NEEDS_PICTURE and all(
        is_secure(learner, skill, age=age) for skill in SKILLS["below-zero"].prerequisites
    )


def writes_signed(learner: Learner, *, age: int) -> bool:
    """Whether the child is ready to see 12 + (−5) in place of 12 − 5. It is the last stage."""
    crossed = learner.standing("cross-zero").unaided >= 2 * FADE_AFTER
    return crossed and usual_chance(learner, "cross-zero", age=age) >= 0.5


def help_for(
    learner: Learner, question: Question, *, age: int, method: Literal["columns", "line"]
) -> Help:
    skill = skill_of(question)
    support, likely = learner.standing(skill).support, chance(learner, question, age=age)
    together = likely < _BEYOND_REACH[support]
    picture = likely < _NEEDS_PICTURE if support is None else support != "none"
    values = age < _NEEDS_VALUES_UNDER if learner.values is None else learner.values
    return Help(
        # Values under the cards would be the answer to "What is this card worth?".
        values=together or (values and not _is_one_card(question)),
        picture=picture and not together,
        together=together,
        method=method,
        signed=writes_signed(learner, age=age),
    )


def learn(learner: Learner, attempt: Attempt, *, age: int) -> Learner:
    given = attempt.help
    support: Support = "together" if given.together else "picture" if given.picture else "none"
    first_try = attempt.solved and attempt.rung == 0
    return _learn(learner, attempt.question, support, given.values, first_try, age)


def rebuild(facts: Iterable[Fact], *, age: int) -> Learner:
    """The learner that these answers make, oldest first. Any that cannot be read is passed over.

    A fact that also has `rung` and `solved` tells how a sum with a picture went, and whether the
    child has finished with it.
    """
    learner = Learner()
    for fact in facts:
        try:
            question = from_text(fact.kind, fact.question)
        except ValueError:
            continue
        rung: int | None = getattr(fact, "rung", None)
        if rung and not getattr(fact, "solved", True):
            continue
        support: Support = "picture" if "picture" in fact.supports else "none"
        support = "together" if "together" in fact.supports else support
        first_try = fact.unaided or (support != "none" and not rung)
        learner = _learn(learner, question, support, "values" in fact.supports, first_try, age)
    return learner


def questions_near(
    learner: Learner, skill: str, wanted: float, rng: Random, *, age: int, no_minus: bool
) -> list[Question]:
    """A few questions of the skill, those nearest to the wanted chance first."""
    signed = writes_signed(learner, age=age)
    found = questions(skill, 8, rng, no_minus=no_minus, signed=signed)
    if learner.standing("cross-zero").unaided < FADE_AFTER:
        found = [q for q in found if not (isinstance(q, Sum) and q.first < 0)] or found
    return sorted(found, key=lambda question: abs(chance(learner, question, age=age) - wanted))


def trick_question(
    learner: Learner, rng: Random, *, age: int, easy: bool, no_minus: bool
) -> Question:
    """A bonus puzzle: one to think about, or with `easy` one that is nearly certain."""
    wanted = 0.95 if easy else 0.75
    skills = skills_for(no_minus=no_minus or not ready_for_minus(learner, age=age))
    skills.sort(key=lambda skill: abs(usual_chance(learner, skill, age=age) - wanted))
    return questions_near(learner, rng.choice(skills[:2]), wanted, rng, age=age, no_minus=no_minus)[
        0
    ]


def suggested_rules(learner: Learner, current: str, *, age: int) -> str | None:
    """Little Golf or the full deck, when the child's own sums say to move. Age alone never does."""
    small = learner.standing("add-within-10")
    full_hands = usual_chance(learner, "add-within-20", age=age)
    name = current.partition("+")[0]
    if name == "little" and small.support == "none" and small.unaided >= 4 and full_hands >= 0.3:
        return "family"
    if name == "family" and learner.answers >= 6 and full_hands < 0.2:
        return "little"
    return None


def _is_one_card(question: Question) -> bool:
    return isinstance(question, Hand) and len(question.score.cards) == 1


def _chance(learner: Learner, skill: str, hardness: float, age: int) -> float:
    ability = first_guess(age) + learner.rating + learner.standing(skill).rating
    return 1 / (1 + exp(hardness - ability))


def _learn(
    learner: Learner, question: Question, support: Support, values: bool, first_try: bool, age: int
) -> Learner:
    skill = skill_of(question)
    standing = _faded(learner.standing(skill), support, first_try or support == "together")
    learner = replace(learner, skills={**learner.skills, skill: standing})
    if support != "together":
        if isinstance(question, Hand) and not _is_one_card(question):
            learner = _values_faded(learner, values, first_try)
        # Success with a picture is not yet a right answer, but it is no miss either.
        if support == "none" or not first_try:
            learner = _rated(learner, question, first_try, age)
        learner = _owing(learner, skill, support == "none" and not first_try)
    return replace(learner, answers=learner.answers + 1)


def _run(run: int, success: bool) -> int:
    return max(run, 0) + 1 if success else min(run, 0) - 1


def _faded(standing: Standing, given: Support, success: bool) -> Standing:
    """A lesson may give other support than the child is due. Only doing without it counts then."""
    due = standing.support or given
    if given != due and _LESS[due] == given and success:
        return replace(standing, support=given, run=1)
    if given != due and (given == "together" or success != (given == "none")):
        return standing
    run = _run(standing.run, success)
    if run >= FADE_AFTER:
        return replace(standing, support=_LESS[due], run=0)
    if run <= -RETURN_AFTER:
        return replace(standing, support=_MORE[due], run=0)
    return replace(standing, support=standing.support if given == "together" else due, run=run)


def _values_faded(learner: Learner, given: bool, success: bool) -> Learner:
    run = _run(learner.values_run, success)
    if run >= FADE_AFTER or run <= -RETURN_AFTER:
        return replace(learner, values=not success, values_run=0)
    return replace(
        learner, values=given if learner.values is None else learner.values, values_run=run
    )


def _rated(learner: Learner, question: Question, right: bool, age: int) -> Learner:
    skill = skill_of(question)
    standing = learner.standing(skill)
    surprise = right - chance(learner, question, age=age)
    # The floors keep the ratings following a child who is still learning.
    standing = replace(
        standing,
        rating=round(standing.rating + max(0.8 / (1 + 0.05 * standing.answers), 0.4) * surprise, 3),
        answers=standing.answers + 1,
        unaided=standing.unaided + right,
    )
    rating = learner.rating + max(0.4 / (1 + 0.05 * learner.answers), 0.2) * surprise
    # Choosing between two numbers can be luck, so it places nobody.
    breaks_ground = right and standing.unaided == 1 and not isinstance(question, Compare)
    if breaks_ground:
        shown = difficulty(question) + _SHOWS_AT_LEAST - first_guess(age)
        never_missed = all(other.unaided == other.answers for other in learner.skills.values())
        rating = max(rating, shown if never_missed else min(shown, rating + _LATER_LEAP))
    elif surprise < -0.5 and not standing.unaided and learner.answers < _SETTLED_AFTER:
        rating -= _EARLY_DROP
    return replace(
        learner,
        rating=round(rating, 3),
        skills={**learner.skills, skill: standing},
        placed=not right or (learner.placed and not breaks_ground),
    )


def _owing(learner: Learner, skill: str, missed: bool) -> Learner:
    """After a second miss the picture returns instead, and fades to an unaided sum in its turn."""
    owed = {other: due for other, due in learner.owed.items() if other != skill}
    if missed and learner.standing(skill).support == "none":
        owed[skill] = learner.answers + 1 + COMES_BACK_AFTER
    return replace(learner, owed=dict(list(owed.items())[-MOST_OWED:]))
