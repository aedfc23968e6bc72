"""What follows from the beliefs: the help to give, the skill to learn next, the deck to use."""

from random import Random

from golf_learn.tutor.ladder import Help
from golf_learn.tutor.learner.state import (
    FADE_AFTER,
    Learner,
    Support,
    chance,
    is_one_card,
    usual_chance,
)
from golf_learn.tutor.learner.suspects import usual_slips
from golf_learn.tutor.mats.mat import Method
from golf_learn.tutor.questions import Question, Sum
from golf_learn.tutor.skills import SKILLS, further_questions, questions, skill_of, skills_for

FEW = 8  # questions to choose from
_KNOWN = 0.8
_SURE = 0.96
_PROVED_AFTER = 48  # answers, before a child is let off any review
_NEEDS_PICTURE = 0.4
_JUST_TAUGHT = 8  # times likelier than the ratings say, straight after Birdie's example
_NEEDS_VALUES_UNDER = 8  # years old
# The chance below which a sum is beyond reach, by the support that the child has come to need.
_BEYOND_REACH: dict[Support | None, float] = {
    None: 0.1,
    "none": 0.0,
    "picture": 0.03,
    "together": 0.25,
}


def help_for(
    learner: Learner, question: Question, *, age: int, method: Method, taught: bool = False
) -> Help:
    skill = skill_of(question)
    support, likely = learner.belief(skill).support, chance(learner, question, age=age)
    together = likely * (_JUST_TAUGHT if taught else 1) < _BEYOND_REACH[support]
    together = together and not question.is_puzzle
    picture = likely < _NEEDS_PICTURE if support is None else support != "none"
    values = age < _NEEDS_VALUES_UNDER if learner.values is None else learner.values
    return Help(
        # Values under the cards would be the answer to "What is this card worth?".
        values=together or (values and not is_one_card(question)),
        picture=picture and not together,
        together=together,
        method=method,
        signed=writes_signed(learner, age=age),
        usual_slips=usual_slips(learner.suspects),
    )


def seems_known(learner: Learner, skill: str, *, age: int) -> bool:
    """The tutor's guess, for choosing sums. Grown-ups are told only what `progress` has counted.

    A skill with minus numbers is never taken on trust, because schools teach it later.
    """
    belief = learner.belief(skill)
    shown = belief.unaided >= FADE_AFTER or not SKILLS[skill].stretch
    leaning = belief.support in ("picture", "together")
    return shown and not leaning and usual_chance(learner, skill, age=age) >= _KNOWN


def goes_further(learner: Learner, skill: str, *, age: int) -> bool:
    """Whether the skill has bigger numbers to offer, and the child is ready for them."""
    shown = learner.belief(skill).unaided > 0 and seems_known(learner, skill, age=age)
    return shown and SKILLS[skill].further is not None


def has_outgrown(learner: Learner, skill: str, *, age: int) -> bool:
    """Whether they are all but sure of it, or are using it on a later skill's bigger numbers."""
    if SKILLS[skill].further or not seems_known(learner, skill, age=age):
        return False
    later = (other for other in SKILLS if SKILLS[other].further and _builds_on(other, skill))
    sure = usual_chance(learner, skill, age=age) >= _SURE
    return sure or any(goes_further(learner, other, age=age) for other in later)


def _builds_on(skill: str, earlier: str) -> bool:
    before = SKILLS[skill].prerequisites
    return earlier in before or any(_builds_on(other, earlier) for other in before)


def is_far_ahead(learner: Learner, *, age: int) -> bool:
    """They add and take away in the hundreds, and hardly ever miss anything."""
    beliefs = learner.skills.values()
    right, asked = sum(one.unaided for one in beliefs), sum(one.answers for one in beliefs)
    if asked < _PROVED_AFTER or right < _SURE * asked:
        return False
    biggest = (skill for skill in skills_for(no_minus=True) if SKILLS[skill].further)
    return all(goes_further(learner, skill, age=age) for skill in biggest)


def next_skill(learner: Learner, *, age: int, no_minus: bool = False) -> str:
    """The first that is not yet secure, or the shakiest once they all are."""
    skills = skills_for(no_minus=no_minus)
    shakiest = min(skills, key=lambda skill: usual_chance(learner, skill, age=age))
    return next((skill for skill in skills if not seems_known(learner, skill, age=age)), shakiest)


def ready_for_minus(learner: Learner, *, age: int) -> bool:
    return usual_chance(learner, "below-zero", age=age) >= _NEEDS_PICTURE and all(
        seems_known(learner, skill, age=age) for skill in SKILLS["below-zero"].prerequisites
    )


def open_skills(learner: Learner, *, age: int, no_minus: bool) -> list[str]:
    """Those to choose from. Each with minus numbers waits for the one before to go well twice."""

    def is_open(skill: str) -> bool:
        before = [other for other in SKILLS[skill].prerequisites if SKILLS[other].stretch]
        return all(learner.belief(other).unaided >= 2 for other in before)

    no_minus = no_minus or not ready_for_minus(learner, age=age)
    return list(filter(is_open, skills_for(no_minus=no_minus)))


def writes_signed(learner: Learner, *, age: int) -> bool:
    """Whether the child is ready to see 12 + (−5) in place of 12 − 5. It is the last stage."""
    crossed = learner.belief("cross-zero").unaided >= 2 * FADE_AFTER
    return crossed and usual_chance(learner, "cross-zero", age=age) >= 0.5


def questions_near(
    learner: Learner,
    skill: str,
    wanted: float,
    rng: Random,
    *,
    age: int,
    no_minus: bool,
    count: int = FEW,
) -> list[Question]:
    """A few questions of the skill, those nearest to the wanted chance first."""
    signed = writes_signed(learner, age=age)
    found = questions(skill, count, rng, no_minus=no_minus, signed=signed)
    if goes_further(learner, skill, age=age):
        found += further_questions(skill, count, rng, signed=signed)
    if learner.belief("cross-zero").unaided < FADE_AFTER:
        found = [q for q in found if not (isinstance(q, Sum) and q.first < 0)] or found
    return sorted(found, key=lambda question: abs(chance(learner, question, age=age) - wanted))


def suggested_rules(learner: Learner, current: str, *, age: int) -> str | None:
    """Little Golf or the full deck, when the child's own sums say to move. Age alone never does."""
    small = learner.belief("add-within-10")
    past_ten = usual_chance(learner, "add-within-20", age=age)
    outgrown = small.support == "none" and small.unaided > FADE_AFTER and past_ten >= 0.3
    full_hands = [learner.belief(skill) for skill in ("add-within-20", "add-several")]
    # A child who has fallen back to sums done together has no more misses to count.
    tried = sum(s.answers for s in full_hands) >= 3 or "together" in (s.support for s in full_hands)
    only_misses = tried and not any(s.unaided for s in full_hands)
    struggles = learner.answers >= 6 and (only_misses or past_ten < 0.2)
    name = current.partition("+")[0]
    if name == "little" and outgrown:
        return "family"
    return "little" if name == "family" and struggles and not outgrown else None
